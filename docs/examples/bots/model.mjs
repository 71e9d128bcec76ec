// Asks a language model for each move, at any address that speaks OpenAI's chat completions.
// It has been tested only against a stand-in server, never against a real model.
//
//   OPENAI_BASE_URL=http://localhost:11434/v1 MODEL=your-model \
//     parlor eval subnautica --bot model.mjs --difficulty hard --rounds 5 --bot-timeout 120 \
//     --out run --transcripts
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const { OPENAI_BASE_URL, OPENAI_API_KEY, MODEL, RULES_FILE, PARLOR_BOT_TIMEOUT } = process.env;
if (!OPENAI_BASE_URL || !MODEL) throw new Error('set OPENAI_BASE_URL and MODEL');

const MOVES_RECALLED = 8;
const MOST_TRIES = 8;
/** Short of the time for a move, after which the game would be forfeited. */
const PATIENCE_MS = Number(PARLOR_BOT_TIMEOUT ?? 120) * 900;
const ADVICE = RULES_FILE && readFileSync(RULES_FILE, 'utf8');

/** The values of `finish_reason` for a reply that was cut off, and for a fault of the server's. */
const CUT_OFF = ['length', 'model_length', 'content_filter'];
const FAILED = ['error', 'abort', 'insufficient_system_resource'];

/** The game in play: its rules come only with its first move. */
let memory = {};

export default async function model(game) {
  if (game.id !== memory.id) memory = { id: game.id, rules: game.rulesText, moves: [] };
  if (game.refusedMove?.move) memory.moves.pop();

  const { completion, tries, stop } = await complete(messagesFor(game));
  if (stop) return { stop };
  const [{ message, finish_reason: finishReason }] = completion.choices;
  const { content: reply, refusal, reasoning = message.reasoning_content } = message;
  const note = { reply, refusal, reasoning, finishReason, usage: completion.usage, tries };
  if (refusal) return { noMove: 'You declined to answer.', note };
  // The last line of such a reply is a thought, which may happen to read as a move.
  if (CUT_OFF.includes(finishReason)) {
    return { noMove: `Your reply was cut off (${finishReason}). Answer more briefly.`, note };
  }
  const move = moveIn(reply);
  if (!move) return { noMove: 'Your reply had no move.', note };
  memory.moves = [...memory.moves.slice(-MOVES_RECALLED), move];
  return { move, note };
}

/** The last line that is more than Markdown. Some servers give a reply as a list of parts. */
function moveIn(content) {
  const text = Array.isArray(content) ? content.map((part) => part.text).join('') : (content ?? '');
  const lines = text.split('\n').map((line) => line.replace(/^[\s`*"']+|[\s`*"'.]+$/g, ''));
  return lines.findLast(Boolean) ?? '';
}

function messagesFor({ seat, turn, maxTurns, progress, gameText, refusedMove }) {
  const recent = memory.moves.slice(-MOVES_RECALLED);
  const system = [
    'You are playing a turn-based game. Win it, or raise its progress as far towards 100 as you can.',
    memory.rules,
    ADVICE,
    'Think if you need to. Then write one of the listed moves, alone, on the last line.',
  ];
  const user = [
    `${seat ? `You are seat ${seat}. ` : ''}Turn ${turn} of at most ${maxTurns}. Progress ${progress}.`,
    recent.length > 0 && `Your last moves, oldest first: ${recent.join(', ')}`,
    gameText,
    refusedMove?.move && `"${refusedMove.move}" was refused:`,
    refusedMove?.detail,
  ];
  return Object.entries({ system, user }).map(([role, parts]) => ({
    role,
    content: parts.filter(Boolean).join('\n\n'),
  }));
}

/** An outage says nothing of how the model plays, so it stops the run and forfeits no game. */
async function complete(messages) {
  const deadline = Date.now() + PATIENCE_MS;
  for (let tries = 1; ; tries++) {
    const { completion, fault, isFinal, waitMs } = await request(messages, deadline);
    if (completion) return { completion, tries };
    if (isFinal || tries === MOST_TRIES) return { stop: `the model's server ${fault}` };
    const pause = waitMs ?? 250 * 2 ** tries;
    if (Date.now() + pause >= deadline) {
      return { stop: `--bot-timeout leaves no time to try again, and the model's server ${fault}` };
    }
    await sleep(pause);
  }
}

async function request(messages, deadline) {
  try {
    const response = await post({ model: MODEL, messages }, deadline);
    const { statusCode, headers } = response;
    const text = await readText(response);
    const completion = statusCode === 200 ? JSON.parse(text) : {};
    const choice = completion.choices?.[0];
    // A server that has already sent its 200 can only report an error in the body.
    const error = completion.error ?? choice?.error;
    if (choice?.message && !error && !FAILED.includes(choice.finish_reason)) return { completion };
    const status = Number(error?.code ?? statusCode);
    return {
      fault: `answered ${statusCode} ${(error ? JSON.stringify(error) : text).slice(0, 200)}`,
      isFinal: status >= 300 && status < 500 && status !== 408 && status !== 429,
      waitMs: parseRetryAfter(headers['retry-after']),
    };
  } catch (error) {
    return { fault: `gave no answer (${error.code ?? error.message})` };
  }
}

/** Not `fetch`, which gives up on a response after 300 s, whatever its signal says. */
function post(body, deadline) {
  const url = new URL(`${OPENAI_BASE_URL.replace(/\/$/, '')}/chat/completions`);
  const options = {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      ...(OPENAI_API_KEY && { Authorization: `Bearer ${OPENAI_API_KEY}` }),
    },
    signal: AbortSignal.timeout(Math.max(0, Math.floor(deadline - Date.now()))),
  };
  const { request } = url.protocol === 'https:' ? https : http;
  return new Promise((resolve, reject) => {
    request(url, options, resolve).on('error', reject).end(JSON.stringify(body));
  });
}

/** It is either seconds or a date. */
function parseRetryAfter(text) {
  const ms = /^[\d.]+$/.test(text) ? text * 1000 : Date.parse(text) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
