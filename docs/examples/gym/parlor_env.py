"""Gymnasium environments for any game on a Parlor server, over its REST API."""

import json
import string
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

LONGEST_MOVE = 2000


class AnyText(gym.spaces.Text):
    """Samples ASCII, but contains any Unicode, as a game's text may."""

    def __init__(self, max_length):
        super().__init__(max_length, min_length=0, charset=string.printable.strip() + " ")

    def contains(self, x):
        return isinstance(x, str) and len(x) <= self.max_length


class ParlorEnv(gym.Env):
    """Observes gameText and acts by a move's text. The reward is the change in progress / 100.

    `settings` are further fields of POST /v1/games, such as difficulty="hard".
    """

    def __init__(self, kind, server="http://localhost:3000", token=None, max_refused=10, **settings):
        self.server, self.max_refused = server.rstrip("/"), max_refused
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.settings = {"kind": kind, **settings}
        self.observation_space, self.action_space = AnyText(1_000_000), AnyText(LONGEST_MOVE)
        self.game = None

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.close()
        body = {**self.settings, **(options or {}), "seed": str(self.np_random.integers(2**63))}
        self.game = self.call("POST", "games?include=gameText,rulesText", body)
        self.refused = 0
        return self.game["gameText"], {**self.info(), "rules": self.game["rulesText"]}

    def step(self, action):
        return step_all([self], [action])[0]

    def close(self):
        if self.game:
            self.call("DELETE", f"games/{self.game['id']}")
        self.game = None

    def take(self, result):
        """Makes a step of one item of the response to POST /v1/moves."""
        problem, before = result.get("problem"), self.game["progress"]
        if problem and problem["status"] not in (400, 422):
            raise RuntimeError(f"{problem['code']}: {problem['detail']}")
        self.game = game = result.get("game", self.game)
        # A refused move costs no turn, so without a bound an episode might never end.
        self.refused = self.refused + 1 if problem else 0
        is_cut_off = game.get("endReason") == "turn-limit"
        terminated = game["status"] != "playing" and not is_cut_off
        truncated = is_cut_off or self.refused >= self.max_refused
        info = {**self.info(), "refusal": problem["detail"] if problem else ""}
        return game["gameText"], (game["progress"] - before) / 100, terminated, truncated, info

    def info(self):
        game = self.game
        return {"legal_moves": game["legalMoves"], "status": game["status"], "view": game[game["kind"]]}

    def call(self, method, path, body=None):
        data = body and json.dumps(body).encode()
        while True:
            try:
                with urlopen(Request(f"{self.server}/v1/{path}", data, self.headers, method=method)) as response:
                    return json.loads(response.read() or "null")
            except HTTPError as error:
                if error.code != 429 or "Retry-After" not in error.headers:
                    raise RuntimeError(error.read().decode()) from error
                time.sleep(int(error.headers["Retry-After"]))


def step_all(envs, actions):
    moves = [{"gameId": env.game["id"], "move": move[:LONGEST_MOVE]} for env, move in zip(envs, actions)]
    results = envs[0].call("POST", "moves?include=gameText", {"moves": moves})["items"] if envs else []
    return [env.take(result) for env, result in zip(envs, results)]


class ParlorVectorEnv(VectorEnv):
    """Moves in up to 256 games with one request. A game that has ended is reset by the next step."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, kind, num_envs, **settings):
        self.num_envs, self.envs = num_envs, [ParlorEnv(kind, **settings) for _ in range(num_envs)]
        self.single_observation_space = self.envs[0].observation_space
        self.single_action_space = self.envs[0].action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed=None, options=None):
        self.options, self.ended = options, np.zeros(self.num_envs, dtype=bool)
        seeds = [None if seed is None else seed + index for index in range(self.num_envs)]
        texts, infos = zip(*(env.reset(seed=one, options=options) for env, one in zip(self.envs, seeds)))
        return texts, self.gather(infos)

    def step(self, actions):
        playing = np.flatnonzero(~self.ended)
        steps = dict(zip(playing, step_all([self.envs[i] for i in playing], [actions[i] for i in playing])))
        for index in np.flatnonzero(self.ended):
            text, info = self.envs[index].reset(options=self.options)
            steps[index] = text, 0.0, False, False, info
        texts, rewards, terminated, truncated, infos = zip(*(steps[i] for i in range(self.num_envs)))
        self.ended = np.logical_or(terminated, truncated)
        return texts, np.array(rewards), np.array(terminated), np.array(truncated), self.gather(infos)

    def gather(self, infos):
        """Gives each key a value for every game, and a mask of those that have one, as Gymnasium does."""
        gathered = {}
        for key in {key for info in infos for key in info}:
            gathered[key] = np.fromiter((info.get(key) for info in infos), dtype=object)
            gathered[f"_{key}"] = np.array([key in info for info in infos])
        return gathered

    def close_extras(self, **kwargs):
        for env in self.envs:
            env.close()
