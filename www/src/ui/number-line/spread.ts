// Keeps things that stand along a line from covering one another.

export interface Extent {
  centre: number;
  width: number;
}

/** The nearest centres between `from` and `to` at which none overlaps, in the same order along the line. */
export function spread(extents: readonly Extent[], from: number, to: number): number[] {
  const inOrder = extents.map((extent, place) => ({ ...extent, place })).sort((a, b) => a.centre - b.centre);
  const groups: { members: typeof inOrder; start: number; width: number }[] = [];
  const grouped = (members: typeof inOrder) => {
    let [width, starts] = [0, 0];
    for (const member of members) {
      starts += member.centre - member.width / 2 - width;
      width += member.width;
    }
    return { members, width, start: Math.max(from, Math.min(to - width, starts / members.length)) };
  };
  for (const extent of inOrder) {
    let group = grouped([extent]);
    for (let last = groups.at(-1); last && last.start + last.width > group.start; last = groups.at(-1)) {
      groups.pop();
      group = grouped([...last.members, ...group.members]);
    }
    groups.push(group);
  }
  const centres: number[] = [];
  for (const { members, start } of groups) {
    let edge = start;
    for (const { place, width } of members) {
      centres[place] = edge + width / 2;
      edge += width;
    }
  }
  return centres;
}
