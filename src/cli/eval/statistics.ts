import { at } from '../../common/lists';

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/** Games on one seed are not independent, so together they count once. */
export function meansByRound<Game extends { readonly round: number }>(
  games: readonly Game[],
  valueOf: (game: Game) => number,
): number[] {
  const rounds = new Map<number, number[]>();
  for (const game of games)
    rounds.set(game.round, [...(rounds.get(game.round) ?? []), valueOf(game)]);
  return [...rounds.values()].map(mean);
}

export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (at(sorted, (sorted.length - 1) >> 1) + at(sorted, sorted.length >> 1)) / 2;
}

/** Of the mean. One number has no spread to go by, and gives 0. */
export function standardError(numbers: readonly number[]): number {
  const { length } = numbers;
  const centre = mean(numbers);
  const squares = sum(numbers.map((number) => (number - centre) ** 2));
  return length > 1 ? Math.sqrt(squares / (length - 1) / length) : 0;
}

/** Student's 95% interval for the mean of two numbers or more. */
export function confidenceInterval(numbers: readonly number[]): [number, number] {
  const margin = criticalT(numbers.length - 1) * standardError(numbers);
  return [mean(numbers) - margin, mean(numbers) + margin];
}

/**
 * The same for shares from 0 to 1, with two of each extreme added, as Agresti and Coull (1998) do
 * for a proportion. Without them, three wins in three would prove a bot unbeatable.
 */
export function shareInterval(shares: readonly number[]): [number, number] {
  const [low, high] = confidenceInterval([...shares, 0, 0, 1, 1]);
  return [Math.max(0, low), Math.min(1, high)];
}

/** With t = √degrees × tan(angle), the density of the angle is in proportion to cos^(degrees − 1). */
export function criticalT(degrees: number): number {
  const whole = integralOfCosine(degrees - 1, Math.PI / 2);
  let [low, high] = [0, Math.PI / 2];
  while (high - low > 1e-13) {
    const angle = (low + high) / 2;
    if (integralOfCosine(degrees - 1, angle) < 0.95 * whole) low = angle;
    else high = angle;
  }
  return Math.sqrt(degrees) * Math.tan(low);
}

/** Of cos^power from 0 to the angle, by the reduction formula. */
function integralOfCosine(power: number, angle: number): number {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  let integral = power % 2 ? sin : angle;
  for (let n = (power % 2) + 2; n <= power; n += 2) {
    integral = (cos ** (n - 1) * sin + (n - 1) * integral) / n;
  }
  return integral;
}
