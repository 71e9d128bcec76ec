import type { RobotfindskittenView } from '../../../engines/robotfindskitten/types';
import { render } from '../../../engines/robotfindskitten/view';
import type { Session } from '../session';
import type { TerminalUi } from './terminal-ui';

const MOVE_KEYS = new Set(['w', 'a', 's', 'd', 't', 'up', 'left', 'down', 'right']);
const KEYS = 'Move with w, a, s, d or the arrows. t teleports, h hints, ? helps, q leaves.';

export const robotfindskitten: TerminalUi = {
  play: (session) =>
    session.terminal.hasKeys && session.isPlaying
      ? playByKeys(session)
      : session.loop(() => boardOf(session)),
};

const boardOf = ({ game }: Session) => render(game.robotfindskitten as RobotfindskittenView);

async function playByKeys(session: Session) {
  const { terminal } = session;
  // The news goes below the grid, which then stays in one place.
  const show = (news: string) =>
    terminal.paint(KEYS, boardOf(session), ...session.status, news, `${session.game.prompt} `);

  const keys = terminal.keys();
  show(session.takeNews());
  let isReadingHelp = false;
  for await (const key of keys) {
    if (isReadingHelp) show('');
    else if (key === 'q') return;
    else if (key === 'h') show(await session.hint());
    else if (key === '?') terminal.paint(await session.help(), '', 'Any key goes back. ');
    else if (MOVE_KEYS.has(key)) show((await session.move(key)) ?? session.takeNews());
    isReadingHelp = !isReadingHelp && key === '?';
    if (!session.isPlaying) return;
  }
}
