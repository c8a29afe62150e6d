import type { SlidesBlock } from './protocol.ts';

/** Which slide the big screen is at. They turn by themselves, and by hand for whoever reads faster or slower. */
export class Slides {
  index = 0;
  readonly #turned: () => void;
  #block: SlidesBlock | undefined;
  #timer: number | undefined;

  constructor(turned: () => void) {
    this.#turned = turned;
  }

  follow(block: SlidesBlock | undefined, isNewScene: boolean): void {
    const isNew = isNewScene || !this.#block;
    this.#block = block;
    if (isNew || this.index >= (block?.slides.length ?? 0)) this.#show(0, true);
  }

  /** A slide that was turned back to stays until the next is asked for. */
  turn(by: 1 | -1): void {
    if (!this.#block) return;
    const { slides, loops } = this.#block;
    const wanted = this.index + by;
    this.#show(
      loops ? (wanted + slides.length) % slides.length : Math.max(0, Math.min(wanted, slides.length - 1)),
      by > 0,
    );
    this.#turned();
  }

  #show(index: number, goesOn: boolean): void {
    this.index = index;
    clearTimeout(this.#timer);
    const block = this.#block;
    const slide = block?.slides[index];
    // Its entries have all appeared when half of its time is over, however short that is.
    document.documentElement.style.setProperty('--pace', `${Math.min(0.6, (slide?.seconds ?? 0) / 16)}s`);
    if (slide && goesOn && (block.loops || index < block.slides.length - 1))
      this.#timer = setTimeout(() => this.turn(1), slide.seconds * 1000);
  }
}
