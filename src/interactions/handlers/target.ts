/** The game that a command or a button means. A button also names its round; a command means the current one. */
export interface Target {
  game: string;
  round?: number;
}

export type RoundTarget = Required<Target>;
