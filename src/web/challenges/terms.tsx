import { uiOf } from '../games';
import { clockInWords } from '../seats/seat-fields';
import { guideOf } from '../state/resource';
import { Panel } from '../ui/panel';
import { counted } from '../ui/words';
import type { Challenge } from './api';

function soloTerms({ kind, rounds, maxTurns, difficulty, worlds, hints }: Challenge) {
  return [
    `You play ${counted(rounds, 'round')} of ${uiOf(kind).title} at ${difficulty} difficulty, with up to ${counted(maxTurns, 'turn')} in each.`,
    worlds === 'shared' ? 'Everyone gets the same worlds.' : 'Your worlds are your own.',
    `Each round is played once, with no undo. Hints are ${hints ? 'allowed' : 'off'}.`,
    'The highest mean progress ranks first, and then the fewest turns.',
  ];
}

function leagueTerms(challenge: Challenge) {
  const { kind, rounds, pairingSystem, gamesPerPair = 0, moveSeconds = 0, hints } = challenge;
  const { title } = uiOf(kind);
  const isLadder = pairingSystem === 'ladder';
  return [
    isLadder
      ? `You play up to ${counted(rounds, 'game')} of ${title}, against whoever else is waiting.`
      : `You play ${counted(gamesPerPair, 'game')} of ${title} against everyone on the roster.`,
    `Each move has ${clockInWords(moveSeconds)}. Running out of time or resigning loses the game.`,
    `There is no undo. Hints are ${hints ? 'allowed' : 'off'}.`,
    isLadder
      ? 'You rank by your rating less twice its uncertainty, which shrinks as you play.'
      : 'The most points rank first: 1 for a win, and ½ for a draw.',
  ];
}

export const Terms = ({ challenge }: { challenge: Challenge }) => (
  <Panel title="How it works">
    <ul class="terms">
      {(challenge.pairingSystem ? leagueTerms : soloTerms)(challenge).map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
    <details>
      <summary>Rules of the game</summary>
      <p>{guideOf(challenge.kind)?.rules}</p>
    </details>
  </Panel>
);
