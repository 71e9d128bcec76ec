const { defineGame, refuse } = require('parlor-server/game');

const THEMES = {
  sea: ['whale', 'anchor', 'coral', 'tide', 'sailor', 'pearl'],
  music: ['drum', 'choir', 'piano', 'tempo', 'banjo', 'opera'],
  food: ['bread', 'lemon', 'soup', 'honey', 'onion', 'cheese'],
  sky: ['comet', 'cloud', 'eagle', 'kite', 'moon', 'storm'],
};
const WORDS = Object.values(THEMES).flat();
const CLUE = {
  type: 'object',
  required: ['word'],
  properties: {
    word: { type: 'string', maxLength: 20, pattern: '^\\S+$', description: 'One word.' },
    count: { type: 'integer', minimum: 1, maximum: 3, default: 1 },
  },
};

const teamOf = (seat) => (seat % 2 === 1 ? 'blue' : 'orange');
const moverIn = ({ giver, clue }) => (clue ? ((giver + 1) % 4) + 1 : giver);
const freeIn = ({ words, owners }) => words.filter((word) => !owners[word]);
const pointsOf = ({ owners }, team) => Object.values(owners).filter((one) => one === team).length;
const deal = (table, random) => ({ table, targets: random.sample(freeIn(table), 3) });
const nextTurn = ({ clue, ...table }, random) =>
  deal({ ...table, giver: (table.giver % 4) + 1 }, random);

module.exports = defineGame({
  name: 'tip-off',
  title: 'Tip-off',
  rules:
    'Seats 1 and 3 are blue, and 2 and 4 orange. In turn, each sees three secret words and gives a ' +
    'clue to some of them. Their partner guesses that many. A right guess wins the word, and a ' +
    'wrong one gives it to the other team and ends the turn. Six words win.',
  seats: { min: 4, max: 4 },
  teams: () => [
    [1, 3],
    [2, 4],
  ],
  start: ({ random }) => ({
    state: deal({ words: random.sample(WORDS, 16), owners: {}, giver: 1 }, random),
  }),
  activeSeats: ({ state }) => [moverIn(state.table)],

  play({ state: { table, targets }, move, args, seat, random }) {
    if (move === 'pass')
      return { state: nextTurn(table, random), events: [{ type: 'passed', seat }] };
    if (move === 'clue') {
      if (freeIn(table).some((word) => args.word.toLowerCase().includes(word)))
        return refuse('on-the-board', 'A clue cannot contain a word that is still on the board.');
      return {
        state: { table: { ...table, clue: args }, targets },
        events: [{ type: 'clue', seat, ...args }],
      };
    }
    const isRight = targets.includes(move);
    const team = teamOf(isRight ? seat : seat + 1);
    const clue = { ...table.clue, count: table.clue.count - 1 };
    const next = { ...table, clue, owners: { ...table.owners, [move]: team } };
    return {
      state: isRight && clue.count > 0 ? { table: next, targets } : nextTurn(next, random),
      events: [{ type: 'guessed', seat, word: move, team }],
      ending: pointsOf(next, team) === 6 ? { status: isRight ? 'won' : 'lost' } : undefined,
    };
  },

  view: ({ state: { table, targets }, seat }) => ({
    ...table,
    targets: seat === table.giver ? targets : [],
  }),
  legalMoves: ({ view }) => (view.clue ? [...freeIn(view), 'pass'] : []),
  openMoves: ({ view }) => (view.clue ? [] : [{ move: 'clue', label: 'Give a clue', args: CLUE }]),
  sampleMove({ view, random }) {
    const target = random.pick(view.targets);
    return {
      move: 'clue',
      args: { word: Object.keys(THEMES).find((theme) => THEMES[theme].includes(target)) },
    };
  },
  defaultMove: ({ view }) => (view.clue ? 'pass' : { move: 'clue', args: { word: '?' } }),

  describeEvent({ event: { type, seat, word, count, team }, names }) {
    if (type === 'clue') return `${names[seat - 1]} gives the clue "${word}" for ${count}.`;
    return `${names[seat - 1]} ${type === 'passed' ? 'passes' : `guesses ${word}, which goes to ${team}`}.`;
  },
  prompt: ({ view: { clue, targets } }) =>
    clue
      ? `Guess ${clue.count} for "${clue.word}":`
      : `Give a clue to some of ${targets.join(', ')}:`,
  render: ({ view }) =>
    `Blue ${pointsOf(view, 'blue')}, orange ${pointsOf(view, 'orange')}\n${freeIn(view).join(' ')}`,
  board({ view }) {
    const cells = view.words.map((word) => {
      const fill = view.owners[word] ?? (view.targets.includes(word) ? 'green' : undefined);
      const note = fill === 'green' ? 'secret' : (fill ?? 'free');
      return { id: word, text: word, label: `${word}, ${note}`, fill };
    });
    const moves = freeIn(view).map((word) => ({ move: word, cells: [word] }));
    return { areas: [{ label: 'Words', style: 'squares', columns: 4, cells }], moves };
  },
});
