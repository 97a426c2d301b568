#include "heroes/apply/apply.hpp"
#include "heroes/rules/commands.hpp"
#include "heroes/rules/designs.hpp"
#include "heroes/rules/referee_commands.hpp"
#include "heroes/scenario/scenario.hpp"

namespace heraldo::heroes {
namespace {

constexpr std::size_t most_steps = 100'000;

// Every field of every command. Which of them a command takes is for the rules to say, as it is on the wire.
std::vector<std::string_view> command_keys() {
  std::vector<std::string_view> keys;
  const auto add_keys = [&](const auto& command) {
    each_field(command, [&](const Key& key, const auto& /*member*/) { keys.push_back(key.name); });
  };
  each_alternative<HeroCommand>(add_keys);
  each_alternative<RefereeCommand>(add_keys);
  return keys;
}

// What a scenario's hero holds comes on top of the props.
void add_hero(State& state, const HeroId& id, const Value& value) {
  Fields fields = value.fields();
  const Side side = fields.required("side").word<Side>();
  HoldingsChange change;
  read_fields(fields, change);
  fields.finish();
  for (const SkillKey& skill : change.skills.named()) {
    if (!state.rules().row_of(skill))
      throw BadInput(value.path() + ".skills: this game has no skill \"" + skill + "\"");
  }

  Field& field = state.field;
  Field extra;
  if (change.star.value_or(false)) extra.stars.put_back(++field.counts.stars);
  for (int count = 0; count < change.artifacts.value_or(0); ++count) {
    extra.artifacts.put_back(++field.counts.artifacts);
  }
  const Holdings holdings = changed({}, change, extra);
  if (const auto limit = holdings.broken_limit(state.rules())) {
    throw BadInput(value.path() + ": " + limit->in_words());
  }
  apply_event(state, Joined{id, side}, {});
  apply_event(state, HeroCorrected{id, holdings}, {});
}

void set_cities(State& state, Fields cities) {
  for (const CityId id : every<CityId>()) {
    const auto value = cities.optional(name_of(id));
    if (!value) continue;
    Fields fields = value->fields();
    City& city = state.cities[id];
    CityChange change;
    read_fields(fields, change);
    city = changed(city, change);
    if (const auto owner = fields.optional("owner")) {
      city.owner = owner->is_null() ? std::nullopt : std::optional(owner->word<Side>());
    }
    fields.finish();
    if (const auto limit = broken_limit(city, state.rules())) {
      throw BadInput(value->path() + ": " + limit->in_words());
    }
  }
  cities.finish();
}

State read_start(Fields& top) {
  const auto rules = top.optional("rules");
  State state = rules ? lobby_for(*rules) : State();
  const auto heroes = top.required("heroes").fields().all();
  if (size_of(heroes) > most_heroes) throw BadInput("heroes has more than " + std::to_string(most_heroes));
  state.field = Field(state.rules().props_for(size_of(heroes)));
  for (const auto& [id, hero] : heroes) {
    if (id.empty()) throw BadInput("heroes has one with no name");
    add_hero(state, id, hero);
  }
  apply_event(state, SidesDealt{.good_home = CityId::west}, {});
  if (const auto cities = top.optional("cities")) set_cities(state, cities->fields());
  if (const auto mines = top.optional("mines")) {
    state.field.mines.clear();
    for (const Value& stock : mines->list(0, 1000)) state.field.mines.push_back(stock.integer(0, 1'000'000));
    state.field.counts.mines = size_of(state.field.mines);
  }
  apply_event(state, Started{}, {});
  if (state.rules().time_limit > 0s) apply_event(state, TimeLimitSet{state.rules().time_limit}, {});
  return state;
}

std::vector<int> read_faces(Fields& fields) {
  std::vector<int> faces;
  if (const auto dice = fields.optional("dice")) {
    for (const Value& face : dice->list(0, 10'000)) faces.push_back(face.integer(-1'000'000, 1'000'000));
  }
  return faces;
}

Scenario::Command read_command_step(Fields& fields) {
  Scenario::Command step{.dice = read_faces(fields)};
  step.command.verb = fields.required("do").text(1, 64);
  if (const auto hero = fields.optional("as")) step.command.seat = read<HeroId>(*hero);
  for (const char* key : {"code", "at"}) {
    if (const auto prop = fields.optional(key)) step.command.prop = prop->text(1, 64);
  }
  if (const auto done = fields.optional("done_ms"))
    step.command.done = GameTime(done->integer(0, 1'000'000'000));
  static const auto keys = command_keys();
  for (const std::string_view key : keys) {
    if (const auto value = fields.optional(key)) step.command.fields[key] = value->json();
  }
  if (const auto refused = fields.optional("refused")) {
    if (refused->json().is_string()) step.code = refused->text(1, 64);
    step.refused = step.code || refused->boolean();
  }
  return step;
}

Scenario::Step read_step(const Value& value) {
  Fields fields = value.fields();
  Scenario::Step step;
  if (value.json().contains("do")) {
    step = read_command_step(fields);
  } else if (const auto wait = fields.optional("wait")) {
    step = Scenario::Wait{wait->seconds(365 * 24h), read_faces(fields)};
  } else if (const auto expected = fields.optional("expect")) {
    if (!expected->json().is_object()) expected->reject("an object");
    step = Scenario::Expect{expected->json()};
  } else {
    value.reject("a step with do, wait or expect");
  }
  fields.finish();
  return step;
}

}  // namespace

Scenario read_scenario(const Json& json) {
  Fields top = Value(json).fields();
  if (const auto name = top.optional("name")) name->text(0, 1000);
  Scenario scenario{read_start(top)};
  for (const Value& step : top.required("steps").list(0, most_steps)) {
    scenario.steps.push_back(read_step(step));
  }
  top.finish();
  return scenario;
}

}  // namespace heraldo::heroes
