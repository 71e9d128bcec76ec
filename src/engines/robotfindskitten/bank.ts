/** What the things that are not kitten turn out to be. Never empty. */
export interface ItemBank {
  readonly descriptions: readonly string[];
}
