import type { Session } from '../session';
import type { Form } from './form';

const MOVE_KEYS = new Set(['w', 'a', 's', 'd', 't', 'up', 'left', 'down', 'right']);
const HELP = 'Move with w, a, s, d or the arrows. t teleports, q leaves.';

export const robotfindskitten: Form = {
  play: (session) =>
    session.terminal.hasKeys && session.isPlaying
      ? playByKeys(session)
      : session.loop(async () => `${session.news}\n${await session.board()}`),
};

async function playByKeys(session: Session) {
  const { terminal } = session;
  // The news goes below the grid, which then stays in one place.
  const show = async (news: string) =>
    terminal.paint(HELP, await session.board(), news, `${session.game.prompt} `);

  const keys = terminal.keys();
  await show(session.news);
  for await (const key of keys) {
    if (key === 'q') return;
    if (!MOVE_KEYS.has(key)) continue;
    const refusal = await session.move(key);
    await show(refusal ?? session.news);
    if (!session.isPlaying) return;
  }
}
