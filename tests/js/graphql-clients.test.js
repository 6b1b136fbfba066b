// Stock GraphQL tools, with their default settings, against the service at DICETRAIL_URL.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ApolloClient, CombinedGraphQLErrors, HttpLink, InMemoryCache } from "@apollo/client";
import { codegen } from "@graphql-codegen/core";
import * as typescript from "@graphql-codegen/typescript";
import * as typescriptOperations from "@graphql-codegen/typescript-operations";
import { Client, cacheExchange, fetchExchange } from "@urql/core";
import { buildClientSchema, getIntrospectionQuery, parse, printSchema } from "graphql";
import { auditServer } from "graphql-http";
import { createClient } from "graphql-sse";
import ts from "typescript";

const url = `${process.env.DICETRAIL_URL}/graphql`;
const headersFor = (token) => (token ? { Authorization: `Bearer ${token}` } : {});
const isMutation = (text) => text.startsWith("mutation");

/** Each gives a function that answers with the data, or rejects with the codes of the GraphQL errors. */
const CLIENTS = {
  Apollo(token) {
    const link = new HttpLink({ uri: url, headers: headersFor(token) });
    const client = new ApolloClient({ link, cache: new InMemoryCache() });
    return async (text, variables) => {
      const document = parse(text);
      const sent = isMutation(text)
        ? client.mutate({ mutation: document, variables })
        : client.query({ query: document, variables });
      const { data } = await sent.catch((error) => {
        throw CombinedGraphQLErrors.is(error) ? coded(error.errors) : error;
      });
      return data;
    };
  },
  urql(token) {
    const exchanges = [cacheExchange, fetchExchange];
    const client = new Client({ url, exchanges, fetchOptions: { headers: headersFor(token) } });
    return async (text, variables) => {
      const { data, error } = await client[isMutation(text) ? "mutation" : "query"](text, variables);
      if (error) throw error.networkError ?? coded(error.graphQLErrors);
      return data;
    };
  },
};

function coded(errors) {
  return Object.assign(new Error(errors[0].message), { codes: errors.map((error) => error.extensions.code) });
}

const ROLL = `mutation Roll($expression: String!, $seed: ID) {
  diceRoll(input: { expression: $expression }, options: { seed: $seed }) { id seed json result { total } } }`;
const ODDS = `query Odds { onexTestOdds(input: { chance: 3 }) { result { success { fraction } } } }`;
const SHEET = "name damage extras { name level } weapon { name }";
const GENERATE = `mutation Generate { onexGenerate(options: { seed: 1 }) { result { characters { ${SHEET} } } } }`;
const DAMAGE = `mutation Damage($character: OnexCharacterInput!) {
  onexDamage(input: { character: $character, amount: 1 }) { result { character { ${SHEET} } } } }`;
const VERIFY = "query Verify($record: JSON!) { verify(record: $record) { valid trail { trailId first } } }";

test("graphql-http's audit finds nothing amiss", async () => {
  const results = await auditServer({ url });
  assert.ok(results.length >= 61);
  assert.deepEqual(
    results.filter(({ status }) => status !== "ok").map(({ name, reason }) => `${name}: ${reason}`),
    [],
  );
});

for (const [name, connect] of Object.entries(CLIENTS)) {
  test(`${name} rolls with an integer seed, and asks for odds`, async () => {
    const call = connect();
    assert.equal((await call(ROLL, { expression: "2d6", seed: 42 })).diceRoll.seed, "42");
    assert.equal((await call(ODDS)).onexTestOdds.result.success.fraction, "1/2");
  });

  test(`${name} sends back a sheet as it was returned`, async () => {
    const call = connect();
    const [character] = (await call(GENERATE)).onexGenerate.result.characters;
    assert.equal(character.extras[0].__typename, "OnexExtra");
    const hurt = (await call(DAMAGE, { character })).onexDamage.result.character;
    assert.deepEqual([hurt.name, hurt.extras], [character.name, character.extras]);
  });

  test(`${name} sees the code of each kind of refusal`, async () => {
    await assert.rejects(connect()(ROLL, { expression: "d6", seed: true }), { codes: ["wrong_type"] });
    await assert.rejects(connect()("mutation { diceRoll { id } }"), { codes: ["missing_field"] });
    await assert.rejects(connect()("query { nothing }"), { codes: ["invalid_query"] });
    await assert.rejects(connect()('query { trail(id: "00000000000000000000") { id } }'), { codes: ["unauthorized"] });
    await assert.rejects(connect("wrong")(ODDS), { codes: ["invalid_token"] });
  });

  test(`${name} keeps the reports on two records of one trail apart`, async () => {
    const { id, token } = await newTrail();
    const call = connect(token);
    const roll = async () => (await call(ROLL, { expression: "d6" })).diceRoll.json;
    const records = [await roll(), await roll()];
    const spans = [];
    for (const record of [...records, records[0]]) spans.push((await call(VERIFY, { record })).verify.trail);
    assert.deepEqual(
      spans.map(({ trailId, first }) => [trailId, first]),
      [...records, records[0]].map(({ proof }) => [id, proof.index]),
    );
  });
}

const FEED = `subscription Feed($id: String!, $cursor: Int) {
  trailEvents(id: $id, cursor: $cursor) { operation proof { index } } }`;

async function newTrail() {
  const { createTrail } = await CLIENTS.urql()('mutation { createTrail(name: "Table") { id ownerToken } }');
  return { id: createTrail.id, token: createTrail.ownerToken };
}

test("graphql-sse follows a trail from a cursor until it is closed", async () => {
  const { id, token } = await newTrail();
  const client = createClient({ url, headers: headersFor(token) });
  const once = async (query, variables) => (await client.iterate({ query, variables }).next()).value;
  await once(ROLL, { expression: "d6" });
  const heard = [];
  for await (const { data } of client.iterate({ query: FEED, variables: { id, cursor: 1 } })) {
    heard.push([data.trailEvents.proof.index, data.trailEvents.operation]);
    if (heard.length === 1) await once(ROLL, { expression: "d8" });
    if (heard.length === 2) await once(`mutation { closeTrail(id: "${id}") { __typename } }`);
  }
  assert.deepEqual(heard, [
    [1, "dice.roll"],
    [2, "dice.roll"],
    [3, "trail.close"],
  ]);
});

test("graphql-sse reconnects at the cursor that its variables hold by then", async () => {
  const { id, token } = await newTrail();
  const roll = () => CLIENTS.urql(token)(ROLL, { expression: "d6" });
  let connection;
  const fetchFn = (address, options) => {
    connection = new AbortController();
    options.signal.addEventListener("abort", () => connection.abort());
    return fetch(address, { ...options, signal: connection.signal });
  };
  const client = createClient({ url, headers: headersFor(token), fetchFn, retry: roll });
  const [variables, heard] = [{ id, cursor: 0 }, []];
  for await (const { data } of client.iterate({ query: FEED, variables })) {
    variables.cursor = data.trailEvents.proof.index + 1;
    if (heard.push(data.trailEvents.proof.index) === 3) break;
    setTimeout(() => connection.abort());
  }
  assert.deepEqual(heard, [0, 1, 2]);
});

test("graphql-sse is told of a mistaken subscription, and of a wrong token", async () => {
  const first = (token, query) => createClient({ url, headers: headersFor(token), retryAttempts: 0 }).iterate({ query }).next();
  const { value } = await first(undefined, "subscription { nothing }");
  assert.equal(value.errors[0].extensions.code, "invalid_query");
  await assert.rejects(first("wrong", FEED), (error) => error.response.status === 401);
});

test("graphql-codegen's types compile", async () => {
  const schema = buildClientSchema(await CLIENTS.urql()(getIntrospectionQuery()));
  const source = await codegen({
    filename: "types.ts",
    schema: parse(printSchema(schema)),
    documents: [{ document: parse([ROLL, ODDS, GENERATE, DAMAGE, VERIFY, FEED].join("\n")) }],
    config: {},
    plugins: [{ typescript: {} }, { typescriptOperations: {} }],
    pluginMap: { typescript, typescriptOperations },
  });
  const folder = mkdtempSync(join(tmpdir(), "dicetrail-"));
  const file = join(folder, "types.ts");
  writeFileSync(file, `${source}\nexport const roll: RollMutationVariables = { expression: "2d6" };\n`);
  const program = ts.createProgram([file], { strict: true, noEmit: true, types: [], lib: ["lib.es5.d.ts"] });
  const faults = ts.getPreEmitDiagnostics(program).map((fault) => ts.flattenDiagnosticMessageText(fault.messageText));
  rmSync(folder, { recursive: true });
  assert.deepEqual(faults, []);
});
