const { existsSync } = require('node:fs');
const { delimiter, join } = require('node:path');

/** The program that the environment variable names, or else the first of `names` on PATH. */
exports.findProgram = (variable, names) => {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH; install it, or set ${variable}.`);
  return found;
};
