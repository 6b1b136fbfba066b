// The Fight view: generate characters, put them on two sides, and let them fight.

import { byId, fill, options } from "./dom.js";
import { Lineup, SIDES } from "./fight/lineup.js";
import { showLineup } from "./fight/panels.js";
import { ask, make } from "./forms/dialog.js";
import { fieldGroup } from "./forms/fields.js";
import { requestOf } from "./forms/request.js";
import { thisTab } from "./memory.js";
import { checkFree } from "./play/naming.js";
import { Notice } from "./play/notice.js";
import { printButton } from "./play/print.js";
import { redraw } from "./play/redraw.js";
import { onNewLink, onSeatChange, seat } from "./seat.js";
import { movesFor, playableGames } from "./service/calls.js";
import { guarded } from "./service/guarded.js";

const notice = new Notice();
let lineup = null;
let menus = null;

const offers = (game, operation) => game.operations.some(({ name }) => name === `${game.name}.${operation}`);

const generating = ({ moves }) => moves.find(({ name }) => name === "generate") ?? { fields: [] };

function makers(asked) {
  const side = () => byId("fight-side").value;
  async function add({ name }, request) {
    const { result } = await asked.call(name, { ...request, avoid_names: asked.names });
    await asked.add(result.characters, side() || (name === "foes" ? SIDES[1] : undefined));
  }
  async function balance(_, request) {
    const party = asked.state.members.filter((each) => each.side === SIDES[0]);
    if (!party.length) throw new Error("Put someone in the party first.");
    const found = await asked.query("balance", {
      ...request,
      party: party.map(({ character }) => ({ character })),
    });
    const submit = () => asked.replace(found.start.combatants);
    ask({ title: "These foes", button: "Use them as the foes", note: found.text, submit });
  }
  async function enter(_, request) {
    checkFree(request.characters?.[0].name, asked.names);
    const { characters } = await movesFor(request);
    await asked.add([characters[0].character], side());
  }
  const senders = { foes: add, townsfolk: add, balance, enter };
  return asked.moves
    .filter(({ name }) => Object.hasOwn(senders, name))
    .map((move) =>
      notice.button(move.label, () => make(move, (request) => senders[move.name](move, request))),
    );
}

function show() {
  const asked = lineup;
  notice.clear();
  redraw(
    byId("fight-tools"),
    makers(asked),
    asked.state.members.length > 0 &&
      printButton("Print", () => byId("fight-sides").querySelectorAll(".sheet")),
    asked.mayUndo && notice.button("Undo", () => asked.undo()),
  );
  showLineup(asked, notice);
}

async function generate() {
  if (!menus) await (lineup ? chooseGame(lineup) : loadGames());
  const [asked, side] = [lineup, byId("fight-side").value];
  const [count, name] = [byId("fight-count").valueAsNumber, byId("fight-name").value.trim() || null];
  const { result } = await asked.call(
    "generate",
    requestOf(generating(asked), { ...menus.read(), count, name }),
  );
  await asked.add(result.characters, side);
}

async function chooseGame(chosen) {
  const { game } = (lineup = chosen);
  thisTab.set("game", game.name);
  menus = null;
  fill(byId("fight-options"));
  show();
  await chosen.look();
  if (chosen !== lineup) return;
  const kinds = generating(chosen).fields.filter(({ choices, more }) => choices && !more);
  menus = fieldGroup(kinds, thisTab.get(`kinds.${game.name}`) ?? {});
  fill(byId("fight-options"), [...menus.elements[0].children]).onchange = () =>
    thisTab.set(`kinds.${game.name}`, menus.read());
}

async function loadGames() {
  const systems = await playableGames();
  if (lineup) return;
  const games = systems.filter((each) => offers(each, "generate"));
  const lineups = games.map((each) => {
    const game = { name: each.name, offers: (operation) => offers(each, operation) };
    return new Lineup(game, () => lineup?.game === game && show());
  });
  const select = fill(byId("fight-game"), options(games.map(({ name, title }) => [name, title])));
  select.selectedIndex = Math.max(
    0,
    games.findIndex(({ name }) => name === thisTab.get("game")),
  );
  select.onchange = () => guarded(byId("fight-problem"), () => chooseGame(lineups[select.selectedIndex]))();
  await chooseGame(lineups[select.selectedIndex]);
}

/** A line-up that holds anything hidden belongs to the seat that made it. */
function takeSeat() {
  lineup = menus = null;
  for (const name of ["tools", "chances", "order", "log", "sides"]) fill(byId(`fight-${name}`));
  notice.clear();
  if (!byId("fight-view").hidden) enterFight();
}

export function startFight() {
  const showSeat = () => (byId("fight-apart").hidden = !seat?.game);
  byId("fight-form").onsubmit = guarded(byId("fight-problem"), generate);
  byId("fight-view").append(notice.element);
  onSeatChange(showSeat);
  onNewLink(takeSeat);
  showSeat();
}

/** The games are asked for only now, so that a service with API keys does not ask for one unprompted. */
export function enterFight() {
  if (!menus) guarded(byId("fight-problem"), () => (lineup ? chooseGame(lineup) : loadGames()))();
}
