import { at, mean, sum } from '../../common/lists';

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

/** Student's 95% interval for the mean, within the least and the most that it can be. */
function interval(numbers: readonly number[], least: number, most: number): [number, number] {
  const margin = criticalT(numbers.length - 1) * standardError(numbers);
  return [Math.max(least, mean(numbers) - margin), Math.min(most, mean(numbers) + margin)];
}

/**
 * For shares from 0 to 1, with two of each extreme added, as Agresti and Coull (1998) do for a
 * proportion. Without them, three wins in three would prove a bot unbeatable.
 */
export const shareInterval = (shares: readonly number[]) => interval([...shares, 0, 0, 1, 1], 0, 1);

/**
 * For differences of progress, with one of each extreme added, as Bonett and Price (2012) do for
 * paired proportions. Without them, five rounds that nobody won would prove two bots equal.
 */
export const differenceInterval = (differences: readonly number[]) =>
  interval([...differences, -100, 100], -100, 100);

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
