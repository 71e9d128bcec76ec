import { build } from './build';

// `tsx watch` runs this again at every edit, so the spec and routes keep up with the controllers.
void build().then(() => {
  process.argv.splice(2, 0, 'serve');
  return import('../cli/main.js');
});
