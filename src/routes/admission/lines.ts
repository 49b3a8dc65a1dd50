/** The members of one lane are served in the order in which they came. */
export interface InLine {
  team: string;
  lane: string;
}

/** Each team has a line, which is made of lanes. Teams take turns, and so do a team's lanes. */
export class Lines<Member extends InLine> {
  /** Both levels of this map are kept in the order of their next turn. */
  readonly #teams = new Map<string, Map<string, Member[]>>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  sizeOf(team: string): number {
    return this.#lanesOf(team).reduce((sum, lane) => sum + lane.length, 0);
  }

  /** Only the member's own lane is counted. */
  aheadOf(member: Member): number {
    return this.#teams.get(member.team)?.get(member.lane)?.indexOf(member) ?? 0;
  }

  add(member: Member): void {
    const lanes = this.#teams.get(member.team) ?? new Map<string, Member[]>();
    const lane = lanes.get(member.lane) ?? [];
    lane.push(member);
    this.#teams.set(member.team, lanes.set(member.lane, lane));
    this.#size++;
  }

  /** Takes a member out, if it is still in line, and sends its team and its lane to the back. */
  remove(member: Member): void {
    const lanes = this.#teams.get(member.team);
    const lane = lanes?.get(member.lane);
    const position = lane?.indexOf(member) ?? -1;
    if (!lanes || !lane || position < 0) return;
    lane.splice(position, 1);
    this.#size--;
    // Only a member at the front has had a turn, so nobody loses their place because one further back left.
    if (position > 0) return;
    lanes.delete(member.lane);
    if (lane.length > 0) lanes.set(member.lane, lane);
    this.#teams.delete(member.team);
    if (lanes.size > 0) this.#teams.set(member.team, lanes);
  }

  /** Lists the member at the front of each lane, in the order of their turns. */
  fronts(): Member[] {
    return [...this.#teams.keys()].flatMap((team) => this.#lanesOf(team).map((lane) => lane[0]!));
  }

  /**
   * When there is no room, the newest member of the busiest team's longest lane must leave. A tie goes against `team`.
   */
  firstToTurnAway(team: string): Member {
    const longest = [...this.#teams.keys()].reduce((a, b) => (this.sizeOf(b) > this.sizeOf(a) ? b : a), team);
    return this.#lanesOf(longest)
      .reduce((a, b) => (b.length > a.length ? b : a))
      .at(-1)!;
  }

  #lanesOf(team: string): Member[][] {
    return [...(this.#teams.get(team)?.values() ?? [])];
  }
}
