import { memberLines, moveLines } from '../battle/text';
import { PICKED } from './deal';
import type { DuelSide, DuelView } from './types';

export const MARKS = 'In a team, ">" marks the Pokémon that is out, and "+" one that you picked.';

export function render(view: DuelView, viewer?: number): string {
  const { phase, round, sides, moves, choice } = view;
  const ownLast = sides.toSorted((a, b) => Number(a.seat === viewer) - Number(b.seat === viewer));
  return [
    phase === 'picking' ? `Each side picks ${PICKED} Pokémon.` : `Round ${round}`,
    ...ownLast.flatMap((side) => ['', ...sideLines(view, side, side.seat === viewer)]),
    ...(choice ? ['', `Your choice: ${choice}`] : moves ? ['', ...moveLines(moves)] : []),
  ].join('\n');
}

function sideLines({ phase, picks }: DuelView, side: DuelSide, isOwn: boolean): string[] {
  const { seat, standing, team } = side;
  const who = isOwn ? `You (seat ${seat})` : `Seat ${seat}`;
  const picking = isOwn ? `${picks?.length ?? 0} of ${PICKED} picked:` : 'team not yet seen';
  return [
    `${who}, ${phase === 'picking' ? picking : `${standing} of ${PICKED} standing:`}`,
    ...team.flatMap((member) => {
      const { slot, isActive } = member;
      const mark = isActive ? '>' : slot && picks?.includes(slot) ? '+' : ' ';
      return memberLines(`${mark} ${slot ? `${slot}.` : '-'}`, member);
    }),
  ];
}

export function prompt(view: DuelView, playerName: string): string {
  switch (view.phase) {
    case 'picking':
      return view.picks?.length
        ? `${playerName}, pick another Pokémon (pick and its slot):`
        : `${playerName}, pick the Pokémon that will lead (pick and its slot):`;
    case 'battling':
      return `${playerName}, use a move (use and its name) or change Pokémon (choose and its slot):`;
    case 'replacing':
      return `${playerName}, send out your next Pokémon (choose and its slot):`;
  }
}
