/** Is told what cannot be seen from the Discord client. */
export interface Observer {
  /** A sweep has gone through. */
  swept(): void;
  /** Discord shows a game's latest version, this long after it was first wanted. */
  delivered(lagMs: number): void;
}
