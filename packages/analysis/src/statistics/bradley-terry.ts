import { sum, sumBy } from "./descriptive.ts";

/** The games between two players, who are numbered from 0. */
export interface Games {
  a: number;
  b: number;
  a_wins: number;
  b_wins: number;
  ties: number;
}

interface Player {
  strength: number;
  meetings: { rival: Player; won: number; lost: number }[];
}

const MOST_SWEEPS = 10_000;

/**
 * Maximum-likelihood strengths, with a tie as half a win each. `strength` sums to 1 and `log_strength` to 0.
 * Null where there is no finite, unique estimate, as when a player never lost.
 */
export function bradleyTerry(
  count: number,
  games: readonly Games[],
): { strength: number[]; log_strength: number[] } | null {
  const players = Array.from({ length: count }, (): Player => ({ strength: 1, meetings: [] }));
  for (const { a, b, a_wins, b_wins, ties } of games) {
    const [first, second] = [players[a], players[b]];
    if (!first || !second) throw new RangeError(`Players ${a} and ${b} are not both among ${count}`);
    first.meetings.push({ rival: second, won: a_wins + ties / 2, lost: b_wins + ties / 2 });
    second.meetings.push({ rival: first, won: b_wins + ties / 2, lost: a_wins + ties / 2 });
  }
  if (!reachesAll(players, "won") || !reachesAll(players, "lost")) return null;

  for (let sweep = 0, moved = 1; count > 1 && moved > 1e-13 && sweep < MOST_SWEEPS; sweep++) {
    moved = sumBy(players, refit);
  }
  const total = sumBy(players, (player) => player.strength);
  const logs = players.map((player) => Math.log(player.strength));
  const centre = sum(logs) / count;
  return {
    strength: players.map((player) => player.strength / total),
    log_strength: logs.map((log) => log - centre),
  };
}

/** One step of Newman's fixed-point iteration. Returns how far the log strength moved. */
function refit(player: Player): number {
  const { strength, meetings } = player;
  player.strength =
    sumBy(meetings, ({ rival, won }) => (won * rival.strength) / (strength + rival.strength)) /
    sumBy(meetings, ({ rival, lost }) => lost / (strength + rival.strength));
  return Math.abs(Math.log(player.strength / strength));
}

function reachesAll(players: Player[], by: "won" | "lost"): boolean {
  const reached = new Set(players.slice(0, 1));
  for (const { meetings } of reached) {
    for (const meeting of meetings) if (meeting[by] > 0) reached.add(meeting.rival);
  }
  return reached.size === players.length;
}
