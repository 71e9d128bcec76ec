export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (names: string[]) => new Intl.ListFormat('en-GB').format(names);

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const formatTime = (timestamp: string) => WHEN.format(new Date(timestamp));

/** A field's name, such as `goalDepth`, as a label. */
export const spacedOut = (name: string) =>
  capitalised(name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
