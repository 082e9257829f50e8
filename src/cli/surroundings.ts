/** All that a command takes from the process that runs it. */
export interface Surroundings {
  /** Writes to standard output. Text from a user's file goes through `printable` first. */
  out(text: string): void;
  /** Writes to standard error, likewise. */
  err(text: string): void;
  /** The folder that relative paths start from. */
  folder: string;
  /** The folder of the built site. */
  site: string;
  /** The port that `play` tries first. */
  port: number;
  /** Settles when the user asks the command to stop. */
  interrupted(): Promise<unknown>;
}
