import type { GameDefinition } from './definition';
import { areSeats, callHook, demand } from './faults';

/** The seats of each team. */
export type Teams = readonly (readonly number[])[];

export function teamsOf(definition: GameDefinition, seats: number, options: unknown) {
  return callHook(definition, 'teams', (): Teams | undefined => {
    const teams = definition.teams?.({ seats, options });
    if (!teams) return undefined;
    const all = teams.flat();
    demand(
      teams.length > 1 &&
        teams.every((team) => team.length > 0 && areSeats(team, seats)) &&
        all.length === seats &&
        new Set(all).size === seats,
      `it must give two or more lists that have each seat from 1 to ${seats} once`,
    );
    return teams;
  });
}

/** A seat and its teammates. In a game without teams, each seat is one by itself. */
export const teamOf = (teams: Teams | undefined, seat: number): readonly number[] =>
  teams?.find((team) => team.includes(seat)) ?? [seat];

/** Counted from 1. */
export const teamNumberOf = (teams: Teams | undefined, seat: number): number | undefined =>
  teams && teams.findIndex((team) => team.includes(seat)) + 1;

export const withTeammates = (teams: Teams | undefined, seats: readonly number[]): number[] =>
  seats.flatMap((seat) => teamOf(teams, seat));

export const areOneTeam = (teams: Teams | undefined, seats: readonly number[]): boolean =>
  seats.every((seat) => teamOf(teams, seats[0] ?? 0).includes(seat));
