import type { TerminalUi } from './terminal-ui';

/** The server's text form is enough to play any kind. It ends with the prompt. */
export const plain: TerminalUi = {
  async play(session) {
    const { api, terminal } = session;
    const scene = async () =>
      [...session.status, await api.text(session.game.id, 'gameText')].join('\n');
    while (session.isPlaying) {
      const text = await scene();
      if (session.isWaiting) {
        terminal.say(text);
        await session.waitForMove();
      } else {
        await session.takeTurn((isAgain) => session.ask(isAgain ? session.game.prompt : text));
      }
      terminal.say('');
    }
    terminal.say(await scene(), ...session.result);
  },
};
