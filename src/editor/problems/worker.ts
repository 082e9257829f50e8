import { expose } from 'comlink';
import { review } from './review.ts';

expose(review);
