import { sql } from 'kysely';
import { CHALLENGE_CLOSED } from '../games/types';
import { compile, compileOnce, db, guard, type StatementsOf } from '../sql/builder';
import { awardForfeits, dropOut } from './dropouts';
import type { LeagueChange, SeatResult } from './league-types';

const roundsOf = (sharedId: string) => db.updateTable('rounds').where('shared_id', '=', sharedId);

const revise = compileOnce((values: { id: string; revision: number; rounds: number }) =>
  db
    .updateTable('challenges')
    .set((eb) => ({ revision: eb('revision', '+', 1), rounds: values.rounds }))
    .where('id', '=', values.id)
    .where('revision', '=', values.revision),
);

const insertRounds = compileOnce((values: { challengeId: string; sharedId: string; at: number }) =>
  db
    .insertInto('rounds')
    .columns(['entrant_seq', 'challenge_id', 'game_id', 'shared_id', 'seat', 'round', 'updated_at'])
    .expression(
      db
        .selectFrom('games')
        .innerJoin('entrants', 'entrants.player_id', 'games.owner_id')
        .select(['entrants.seq', 'challenge_id', 'games.id', 'shared_id', 'seat'])
        .select((eb) => [
          sql`(SELECT COALESCE(MAX(round), 0) + 1 FROM rounds WHERE entrant_seq = entrants.seq)`.as(
            'round',
          ),
          eb.val(values.at).as('updated_at'),
        ])
        .where('shared_id', '=', values.sharedId)
        .where('challenge_id', '=', values.challengeId),
    ),
);

const formatRound = (result: SeatResult, sharedId: string, turn: number, at: number) => ({
  sharedId,
  seat: result.seat,
  status: result.status,
  end_reason: result.endReason ?? null,
  place: result.place,
  progress: result.progress,
  rating: result.standing.rating,
  rating_change: result.ratingChange,
  turn,
  updated_at: at,
});

const updateRound = compileOnce(({ sharedId, seat, ...row }: ReturnType<typeof formatRound>) =>
  roundsOf(sharedId).set(row).where('seat', '=', seat),
);

const formatTotals = ({ entrantId, totals, standing }: SeatResult) => ({
  id: entrantId,
  playedBefore: totals.played - 1,
  played: totals.played,
  won: totals.won,
  drawn: totals.drawn,
  progress_sum: totals.progressSum,
  progress_squares: totals.progressSquares,
  turns_saved: totals.turnsSaved,
  ...standing,
});

const updateTotals = compileOnce(({ id, playedBefore, ...row }: ReturnType<typeof formatTotals>) =>
  db.updateTable('entrants').set(row).where('id', '=', id).where('played', '=', playedBefore),
);

export const leagueChanges: StatementsOf<LeagueChange> = {
  reviseLeague: ({ league, rounds = league.rounds }) => [
    guard(revise({ id: league.id, revision: league.revision, rounds })),
  ],

  beginRounds: ({ challengeId, sharedId, at }) => [insertRounds({ challengeId, sharedId, at })],

  loseRound: ({ sharedId, seat }) => [
    compile(roundsOf(sharedId).set({ status: 'lost' }).where('seat', '=', seat)),
  ],

  recordResults: ({ sharedId, game, at, results }) => [
    ...results.map((result) => updateRound(formatRound(result, sharedId, game.turn, at))),
    ...results.map((result) => guard(updateTotals(formatTotals(result)))),
  ],

  dropOut: ({ league, entrantId, dropout }) => dropOut(league, entrantId, dropout),

  awardForfeits: ({ league, entrantId, games }) => [awardForfeits(league, entrantId, games)],

  stopLeagueGame({ sharedId, turn }) {
    const ending = { status: 'ended', end_reason: CHALLENGE_CLOSED } as const;
    const games = db.updateTable('games').set(ending).where('status', '=', 'playing');
    return [
      compile(games.where('id', '=', sharedId)),
      compile(games.where('shared_id', '=', sharedId)),
      compile(
        roundsOf(sharedId)
          .set({ ...ending, turn })
          .where('status', 'is', null),
      ),
    ];
  },
};
