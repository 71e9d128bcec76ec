import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { example } from '../support/eval';
import { startParlor } from '../support/parlor';

/** A Python that has Gymnasium, which .ci/run installs. */
const PYTHON = process.env.GYMNASIUM_PYTHON ?? 'python3';

async function run(program) {
  const { url } = await startParlor();
  const env = { PATH: process.env.PATH, PYTHONPATH: example('gym'), PYTHONDONTWRITEBYTECODE: '1' };
  const source = program.replaceAll('http://localhost:3000', url);
  return (await promisify(execFile)(PYTHON, ['-c', source], { env })).stdout;
}

test("the environment passes Gymnasium's own check on each built-in game", async () => {
  const output = await run(`
import gymnasium as gym
from gymnasium.utils.env_checker import check_env

gym.register("Parlor-v0", "parlor_env:ParlorEnv")
for kind in ["robotfindskitten", "pokemon", "subnautica", "duel"]:
    env = gym.make("Parlor-v0", kind=kind, server="http://localhost:3000").unwrapped
    check_env(env)
    text, info = env.reset(seed=1)
    print(env.step(info["legal_moves"][0])[0] != text)
`);
  expect(output).toBe('True\n'.repeat(4));
});

test('a vector plays as single environments do, and refusals, limits and ends stop an episode', async () => {
  const output = await run(`
import json
from parlor_env import ParlorEnv, ParlorVectorEnv

settings = dict(server="http://localhost:3000", maxTurns=3, max_refused=2)
envs, one = ParlorVectorEnv("subnautica", 3, **settings), ParlorEnv("subnautica", **settings)
assert envs.reset(seed=7)[0][0] == one.reset(seed=7)[0]
steps = []
for _ in range(3):
    texts, _, terminated, truncated, infos = envs.step(["search", "fly" * 999, "quit"])
    assert texts in envs.observation_space and texts[0] == one.step("search")[0]
    steps.append([terminated.tolist(), truncated.tolist(), infos["legal_moves"][1]])
envs.close()

env = ParlorEnv("duel", server="http://localhost:3000")
(_, info), total = env.reset(seed=1), 0
while info["status"] == "playing":
    _, reward, _, _, info = env.step(info["legal_moves"][0])
    total += reward
print(json.dumps([steps, round(total * 100), env.game["progress"]]))
`);
  const [steps, total, progress] = JSON.parse(output);
  expect(steps).toEqual([
    [[false, false, true], [false, false, false], ['search']],
    [[false, false, false], [false, true, false], ['search']],
    [[false, false, true], [true, false, false], ['search']],
  ]);
  expect(total).toBe(progress);
  expect(total).toBeGreaterThan(0);
});

test("the agents' page's example runs as written", async () => {
  const page = readFileSync(join(__dirname, '../../docs/agents.md'), 'utf8');
  const [, program] = /```python\n(from parlor_env[^]*?)```/.exec(page);
  expect(await run(program)).toMatch(/^ended \d/);
});
