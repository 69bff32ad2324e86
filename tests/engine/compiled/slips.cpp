// Slips that must each be refused, beside innocent types that must not be.
// expect_refusals.cmake reads the `refuses:` comments, each of which names a type and then the
// text.
#include <wits/tactician.hpp>
#include <wits/utility.hpp>

#include <ranges>
#include <span>
#include <vector>

using wits::tactician::Unit;
using wits::tactician::Vec2;

// refuses: NoActor `walkable` of this type
struct NoActor : wits::tactician::Scene {
  bool walkable(Vec2 point) const;
};
// refuses: TwoFloats `walkable` of this type
struct TwoFloats {
  bool walkable(const Unit& actor, float x, float y) const;
};
// refuses: MutableTemplate `walkable` of this type
struct MutableTemplate {
  bool walkable(const auto& actor, Vec2 point);
};
// refuses: MutableOverload `walkable` of this type
struct MutableOverload {
  bool walkable(const Unit& actor, Vec2 point);
  bool walkable(int tile);
};
// refuses: FinalClass `walkable` of this type
struct FinalClass final {
  bool walkable(const auto& actor, Vec2 point);
};
// refuses: PrivateMember `walkable` of this type
class PrivateMember {
  virtual ~PrivateMember();
  bool walkable(const Unit& actor, Vec2 point) const;
};
// refuses: OverloadedAdapter `walkable` of this type
struct OverloadedAdapter {};
template <>
struct wits::Adapter<OverloadedAdapter> {
  static bool walkable(const auto& level, Vec2 point);
};
// refuses: ReturnsNothing `walkable` of this type
struct ReturnsNothing {
  void walkable(const Unit& actor, Vec2 point) const;
};
// refuses: MutableAdapter `walkable` of this type
struct MutableAdapter {
  bool walkable(const Unit& actor, Vec2 point) const;
};
template <>
struct wits::Adapter<MutableAdapter> {
  static bool walkable(MutableAdapter& level, const Unit& actor, Vec2 point);
};

struct Level {
  std::vector<Unit> units;
};
struct Ground {};
template <>
struct wits::Adapter<Level> {
  static bool walkable(const Level& level, const Unit& actor, Vec2 point);
};
template <>
struct wits::Adapter<Ground> {
  static bool walkable(const Ground& ground, const Unit& actor, Vec2 point);
};
// refuses: DerivedClass `walkable` in the Adapter of a base class
struct DerivedClass : Level {
  DerivedClass();
};
// refuses: DerivedAggregate `walkable` in the Adapter of a base class
struct DerivedAggregate : Ground {
  int floor;
};
// refuses: SecondBase `walkable` in the Adapter of a base class
struct Weather {
  float wind;
};
struct SecondBase : Weather, Ground {};

struct Creature {
  int health;
};
template <>
struct wits::Adapter<Creature> {
  static int health(const Creature& creature);
};
// refuses: RawField `health` in the Adapter of a base class
struct RawField : Creature {};

// refuses: ThreeFields this position has a third coordinate
struct ThreeFields {
  float x, y, z;
};
// refuses: ThreeFunctions this position has a third coordinate
struct ThreeFunctions {
  float x() const;
  float y() const;
  float z() const;
};

// refuses: CopyingHandle this handle's operator* returns by value
struct Archer {
  std::vector<int> quiver;
  std::span<const int> skills() const { return quiver; }
};
struct CopyingHandle {
  Archer operator*() const;
};
// refuses: FilteringHandle this handle's operator* returns by value
struct Slinger {
  std::vector<int> pouch;
  auto skills() const {
    return pouch | std::views::transform([](int stone) { return stone; });
  }
};
struct FilteringHandle {
  Slinger operator*() const;
};
struct QuietHandle {
  Archer operator*() const;
};
WITS_IGNORE(views, QuietHandle);

struct QuietWithout {};
struct QuietIgnored {
  bool walkable(int tile) const;
};
WITS_IGNORE(walkable, QuietIgnored);
struct QuietDerived : Level {};
template <>
struct wits::Adapter<QuietDerived> : wits::Adapter<Level> {};
WITS_REQUIRE_FACT(walkable, QuietDerived);
struct QuietPlane {
  float x, y, z;
};
WITS_GROUND_PLANE(QuietPlane, x, z);

template <class... Scenes>
constexpr int count_walkable = (int{wits::fact::walkable.known<Scenes, Unit, Vec2>} + ...);
static_assert(count_walkable<QuietWithout, QuietIgnored, QuietDerived> == 1);

template <class Scene>
void ask_walkable(const Scene* scene) {
  static_cast<void>(wits::fact::walkable.value_or(true, scene, Unit{}, Vec2{}));
}
template void ask_walkable(const TwoFloats*);
template void ask_walkable(const MutableTemplate*);
template void ask_walkable(const MutableOverload*);
template void ask_walkable(const FinalClass*);
template void ask_walkable(const PrivateMember*);
template void ask_walkable(const OverloadedAdapter*);
template void ask_walkable(const ReturnsNothing*);
template void ask_walkable(const MutableAdapter*);
template void ask_walkable(const DerivedClass*);
template void ask_walkable(const DerivedAggregate*);
template void ask_walkable(const SecondBase*);

void read(RawField creature, ThreeFields fields, ThreeFunctions functions, QuietPlane plane) {
  wits::fact::health(creature);
  wits::fact::y(fields);
  wits::fact::y(functions);
  wits::fact::y(plane);
}

void read(CopyingHandle copying, FilteringHandle filtering, QuietHandle quiet) {
  wits::fact::skills(copying);
  wits::fact::skills(filtering);
  wits::fact::skills(quiet);
}

auto decide(const NoActor& scene, const wits::Pattern& pattern, wits::Generator& generator) {
  return wits::Tactician<>{}.decide(scene, 0, pattern, {}, generator);
}

// Rules that are stated by halves, or insisted on and not stated.
// refuses: BareSkill this scene has `walls`, `in_sight` or a `board`, but this skill type has no
// refuses: TileWalls a scene's `walls` must be a list of things with the points
// refuses: NoStances SeeStances and NeutralWeight need the scene's `stance
// refuses: NoWalls SeeWalls needs the scene's `walls`
// refuses: NoLeastRange SeeLeastRange needs a skill's `least_range`
// refuses: NoBlocking BodiesStopShots needs a skill's `blockable`
// refuses: NoChance SeeChance needs an outcome's `chance`
// refuses: NoChances SeeChanceByPlace needs the scene's `chances
// refuses: NoAnswers SeeRetaliation needs an effect's `on_actor` or `counter`
// refuses: ShapelessSkill only an area can be aimed at the ground
// refuses: OneSimulation SeePlace is listed, but this scene has no `simulate_from
// refuses: MisspeltEffect this effect type has no `damage`
struct BareSkill {
  float range;
  wits::Targets targets;
};
struct ShapelessSkill : BareSkill {
  bool needs_sight;
};
struct NoLeastRange : ShapelessSkill {};
struct NoBlocking : ShapelessSkill {};
struct MisspeltEffect {
  float dmg;
};
template <class Skill, class Effect = wits::tactician::Effect>
struct Arena {
  struct Fighter : Unit {
    std::vector<Skill> skills;
  };
  std::vector<Fighter> units;
  std::vector<wits::tactician::Wall> walls;
  static Effect simulate(const Fighter&, const Skill&, const Fighter&);
};
struct OneSimulation : wits::tactician::Scene {};
struct NoStances : wits::tactician::Scene {};
struct NoChance : wits::tactician::Scene {};
struct NoChances : wits::tactician::Scene {};
struct NoAnswers : wits::tactician::Scene {};
struct TileWalls : wits::tactician::Scene {
  std::vector<bool> walls;
};
struct NoWalls : TileWalls {};
WITS_IGNORE(walls, NoWalls);

template <class Capability, class Scene>
void decide_with(const Scene& scene, const wits::Pattern& pattern, wits::Generator& generator) {
  using Ai = wits::Tactician<wits::Fixed<wits::ActionTargetCount, 1>, Capability>;
  static_cast<void>(Ai{}.decide(scene, 0, pattern, {}, generator));
}

void use_capabilities(const wits::Pattern& pattern, wits::Generator& generator) {
  decide_with<wits::Set<>>(Arena<BareSkill>{}, pattern, generator);
  decide_with<wits::Set<>>(TileWalls{}, pattern, generator);
  decide_with<wits::SeeStances>(NoStances{}, pattern, generator);
  decide_with<wits::SeeWalls>(NoWalls{}, pattern, generator);
  decide_with<wits::SeeLeastRange>(Arena<NoLeastRange>{}, pattern, generator);
  decide_with<wits::BodiesStopShots>(Arena<NoBlocking>{}, pattern, generator);
  decide_with<wits::SeeChance>(NoChance{}, pattern, generator);
  decide_with<wits::SeeChanceByPlace>(NoChances{}, pattern, generator);
  decide_with<wits::SeeRetaliation>(NoAnswers{}, pattern, generator);
  decide_with<wits::tactician::AimAtGround>(Arena<ShapelessSkill>{}, pattern, generator);
  decide_with<wits::tactician::SeePlace>(OneSimulation{}, pattern, generator);
  decide_with<wits::Set<>>(Arena<wits::tactician::Skill, MisspeltEffect>{}, pattern, generator);
}

// Sources of targets for the utility kit.
struct Prey {
  int id;
};
struct Hunter {
  std::vector<Prey> prey;
};
struct Appetite {
  static float measure(const Hunter& hunter, const Prey& prey);
};
struct QuietByPlace {
  static const std::vector<Prey>& targets(const Hunter& hunter);
};
// refuses: MutableIdentify this source's `identify` cannot be called
struct MutableIdentify : QuietByPlace {
  int identify(const Prey& prey);
};
// refuses: MutableIdentifyTemplate this source's `identify` cannot be called
struct MutableIdentifyTemplate : QuietByPlace {
  int identify(const auto& prey);
};
// refuses: IdentifyWithAgent this source's `identify` cannot be called
struct IdentifyWithAgent : QuietByPlace {
  static int identify(const Hunter& hunter, const Prey& prey);
};
// refuses: PrivateIdentify this source's `identify` cannot be called
class PrivateIdentify : public QuietByPlace {
  static int identify(const Prey& prey);
};
struct QuietById : QuietByPlace {
  static int identify(const Prey& prey);
};
struct QuietOtherIdentify : IdentifyWithAgent {};
WITS_IGNORE(identify, QuietOtherIdentify);

template <class... Sources>
void hunt_with(const Hunter& hunter, wits::Generator& generator) {
  (static_cast<void>(wits::Utility<wits::Option<Sources, Appetite>>{}.decide(hunter, generator)),
   ...);
}

void use_sources(const Hunter& hunter, wits::Generator& generator) {
  hunt_with<MutableIdentify, MutableIdentifyTemplate, IdentifyWithAgent, PrivateIdentify,
            QuietByPlace, QuietById, QuietOtherIdentify>(hunter, generator);
}
