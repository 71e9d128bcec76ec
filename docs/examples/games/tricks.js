const { defineGame, refuse } = require('parlor-server/game');

const SEATS = [1, 2, 3, 4];
const RANKS = ['7', '8', '9', '10', 'J', 'Q', 'K', 'A'];
const FACES = { J: 'Jack', Q: 'Queen', K: 'King', A: 'Ace' };
const SUITS = {
  C: { name: 'clubs', sign: '♣', colour: 'black' },
  D: { name: 'diamonds', sign: '♦', colour: 'red' },
  S: { name: 'spades', sign: '♠', colour: 'black' },
  H: { name: 'hearts', sign: '♥', colour: 'red' },
};
const DECK = Object.keys(SUITS).flatMap((suit) => RANKS.map((rank) => rank + suit));

const suitOf = (card) => card.at(-1);
const rankOf = (card) => card.slice(0, -1);
const nameOf = (card) => `${FACES[rankOf(card)] ?? rankOf(card)} of ${SUITS[suitOf(card)].name}`;

function deal(cards, sizes, random) {
  const pile = random.shuffle(cards);
  return sizes.map((size) => pile.splice(0, size));
}

function playable(hand, trick) {
  const following = hand.filter((card) => trick[0] && suitOf(card) === suitOf(trick[0].card));
  return following.length > 0 ? following : hand;
}

function takerOf(trick) {
  const beats = (card, best) =>
    suitOf(card) === suitOf(best) ? DECK.indexOf(card) > DECK.indexOf(best) : suitOf(card) === 'S';
  return trick.reduce((best, one) => (beats(one.card, best.card) ? one : best)).seat;
}

/** Passes the turn on, or gives the trick to its taker once all who stay have played to it. */
function advance({ hands, table }, events) {
  const { staying, trick, next } = table;
  const due = staying.filter((seat) => !trick.some((one) => one.seat === seat));
  if (due.length > 0) {
    const turn = due.find((seat) => seat >= next) ?? due[0];
    return { state: { hands, table: { ...table, next: turn } }, events };
  }
  const taker = takerOf(trick);
  const scores = table.scores.with(taker - 1, table.scores[taker - 1] + 1);
  return {
    state: { hands, table: { ...table, scores, next: taker, trick: [], lastTrick: trick } },
    events: [...events, { type: 'taken', seat: taker }],
    ending: hands[taker - 1].length === 0 ? { scores } : undefined,
  };
}

function cardCell(card, owner) {
  const { sign, colour } = SUITS[suitOf(card)];
  const label = owner ? `${nameOf(card)}, from ${owner}` : nameOf(card);
  return { id: card, text: rankOf(card) + sign, label, colour };
}

module.exports = defineGame({
  name: 'tricks',
  title: 'Tricks',
  rules:
    'Four are dealt eight cards each, from 7 up to ace. Follow the suit that was led, if you can. ' +
    'The highest spade takes the trick, or else the highest card of that suit, and its player ' +
    'leads the next. The most tricks win.',
  seats: { min: 4, max: 4 },
  moves: [{ move: 'QS', description: 'Plays a card: its rank, then C, D, H or S.' }],

  // The hands are secret, and everything on the table is public.
  start: ({ random }) => ({
    state: {
      hands: deal(DECK, [8, 8, 8, 8], random),
      table: {
        staying: SEATS,
        next: 1,
        trick: [],
        lastTrick: [],
        played: [],
        scores: [0, 0, 0, 0],
      },
    },
  }),

  activeSeats: ({ state }) => [state.table.next],

  play({ state: { hands, table }, move: card, seat }) {
    const hand = hands[seat - 1];
    if (!hand.includes(card)) return refuse('not-held', 'Play a card of yours, written like QS.');
    if (!playable(hand, table.trick).includes(card))
      return refuse(
        'follow-suit',
        `You must follow in ${SUITS[suitOf(table.trick[0].card)].name}.`,
      );
    const rest = hand.filter((held) => held !== card);
    const [trick, played] = [
      [...table.trick, { seat, card }],
      [...table.played, card],
    ];
    return advance({ hands: hands.with(seat - 1, rest), table: { ...table, trick, played } }, [
      { type: 'played', seat, card },
    ]);
  },

  // A leaver's cards go with them, unseen, and so does their card in this trick.
  leave({ state: { hands, table }, seat }) {
    const staying = table.staying.filter((other) => other !== seat);
    const trick = table.trick.filter((one) => one.seat !== seat);
    const state = { hands: hands.with(seat - 1, []), table: { ...table, staying, trick } };
    return staying.length > 1 ? advance(state, []) : { state, ending: { scores: table.scores } };
  },

  describeEvent: ({ event: { seat, card }, names }) =>
    `${names[seat - 1]} ${card ? `plays the ${nameOf(card)}` : 'takes the trick'}.`,

  view: ({ state: { hands, table }, seat }) => ({
    hand: seat ? hands[seat - 1] : [],
    handSizes: hands.map((hand) => hand.length),
    table,
  }),
  legalMoves: ({ view }) => playable(view.hand, view.table.trick),

  // Deals the cards that this seat has not seen to the others.
  sampleState({ view: { hand, handSizes, table }, seat, random }) {
    const unseen = DECK.filter((card) => !hand.includes(card) && !table.played.includes(card));
    const hands = deal(unseen, handSizes.with(seat - 1, 0), random).with(seat - 1, hand);
    return { state: { hands, table } };
  },

  render: ({ view: { hand, table }, names }) =>
    [
      `Tricks won by ${table.scores.map((score, index) => `${names[index]}: ${score}`).join(', ')}`,
      `On the table: ${table.trick.map(({ card }) => card).join(' ') || 'nothing'}`,
      ...(hand.length > 0
        ? [`Your hand: ${DECK.filter((card) => hand.includes(card)).join(' ')}`]
        : []),
    ].join('\n'),

  board({ view: { hand, table }, seat, names }) {
    const area = (label, cells) => ({ label, style: 'cards', cells });
    const laid = (trick) => trick.map((one) => cardCell(one.card, names[one.seat - 1]));
    const held = DECK.filter((card) => hand.includes(card)).map((card) => cardCell(card));
    const scores = table.scores.map((score, index) => `${names[index]}: ${score}`).join(', ');
    return {
      areas: [
        area(`Last trick (${scores})`, laid(table.lastTrick)),
        area('On the table', laid(table.trick)),
        ...(seat ? [area('Your hand', held)] : []),
      ],
      moves: playable(hand, table.trick).map((card) => ({ move: card, cells: [card] })),
    };
  },
});
