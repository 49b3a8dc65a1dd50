/** Holds the Worker's log back until the welcome is printed, and leaves out the requests that loaded the example. */
export class RequestLog {
  #held: string[] | undefined = [];
  readonly #hiddenIds: string[] = [];

  write(line: string): void {
    if (this.#held) this.#held.push(line);
    else if (!this.#hiddenIds.some((id) => line.includes(id))) console.log(line);
  }

  /** A line can arrive after its response, so it is known by its request id rather than by its time. */
  hide(response: Response): void {
    const id = response.headers.get('x-request-id');
    if (id) this.#hiddenIds.push(id);
  }

  open(): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const line of held) this.write(line);
  }
}
