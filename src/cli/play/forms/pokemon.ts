import type { Session } from '../session';
import type { Terminal } from '../terminal';
import type { Form } from './form';

const BATTLE_MENU = ['1. Run Away', '2. Attack', '3. Change Pokemon'];

export const pokemon: Form = {
  nameQuestion: 'What is your name?',
  play: (session) =>
    session.loop(
      async () => `${session.news}\n${await session.board()}`,
      () => askForMove(session),
    ),
};

function askForMove({ terminal, game }: Session): Promise<string> {
  switch (game.pokemon?.phase) {
    case 'choosing':
      return askForPokemon(terminal);
    case 'battling':
      return askInBattle(terminal);
    default:
      return terminal.ask(game.prompt);
  }
}

// In both menus, what is not a number goes to the server as typed, so its words work too.

async function askForPokemon(terminal: Terminal): Promise<string> {
  const answer = await terminal.ask('Choose a Pokemon by its number, or 0 to Run Away:');
  if (answer === '0') return 'run';
  return isNumber(answer) ? `choose ${answer}` : answer;
}

async function askInBattle(terminal: Terminal): Promise<string> {
  terminal.say('What would you like to do?', ...BATTLE_MENU);
  const answer = await terminal.ask('>');
  if (answer === '1') return 'run';
  if (answer === '2') return 'attack';
  if (answer === '3' || /^change( pok[eé]mon)?$/i.test(answer)) return askForChange(terminal);
  if (!isNumber(answer)) return answer;
  terminal.say('Enter 1, 2 or 3.');
  return askInBattle(terminal);
}

async function askForChange(terminal: Terminal): Promise<string> {
  const answer = await terminal.ask('Choose a Pokemon by its number, or 0 to go back:');
  if (answer === '0') return askInBattle(terminal);
  return isNumber(answer) ? `choose ${answer}` : askForChange(terminal);
}

const isNumber = (text: string) => /^-?\d+$/.test(text);
