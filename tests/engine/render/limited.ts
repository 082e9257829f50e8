// A program for a process with little memory: prints one pixel of three renderers, or the error.
import { shoot, sketch } from './worlds.ts';

const options = { workers: undefined, ...JSON.parse(process.argv[2]) };
const draw = async () => {
  const { pixels } = await shoot(sketch(['.']), { x: 0.5, y: 0.5 }, {}, options);
  return [...pixels.subarray(0, 4)];
};

Promise.all([draw(), draw(), draw()])
  .catch((error) => error.message)
  .then((result) => console.log(JSON.stringify(result)));
