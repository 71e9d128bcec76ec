import { pino, type DestinationStream, type LevelWithSilent, type Logger } from 'pino';

export function createLogger(level: LevelWithSilent, stream?: DestinationStream): Logger {
  const options = { level, base: undefined, serializers: { err: describeError } };
  return pino(options, stream ?? process.stdout);
}

/** Only these fields, since a database driver's others may quote a row, with its ids. */
function describeError(error: unknown): object {
  const { message, code, stack, cause } = Object(error) as Partial<NodeJS.ErrnoException>;
  return cause ? { message, cause: describeError(cause) } : { message, code, stack };
}

/** Writes the lines of one turn of the event loop together, which saves a system call for each. */
export function inBursts(stream: DestinationStream): DestinationStream {
  let lines = '';
  const flush = () => {
    stream.write(lines);
    lines = '';
  };
  return {
    write(line) {
      if (lines === '') setImmediate(flush);
      lines += line;
    },
  };
}
