// Slips that must each give a warning, beside innocent types that must give none.
// expect_warnings.cmake reads the `warns:` comments, each of which names a type and then the text.
#include <wits/tactician.hpp>
#include <wits/utility.hpp>

#include <span>
#include <vector>

using wits::Unit;
using wits::Vec2;

// warns: NoActor `walkable` of this type
struct NoActor : wits::Scene {
  bool walkable(Vec2 point) const;
};
// warns: TwoFloats `walkable` of this type
struct TwoFloats {
  bool walkable(const Unit& actor, float x, float y) const;
};
// warns: MutableTemplate `walkable` of this type
struct MutableTemplate {
  bool walkable(const auto& actor, Vec2 point);
};
// warns: MutableOverload `walkable` of this type
struct MutableOverload {
  bool walkable(const Unit& actor, Vec2 point);
  bool walkable(int tile);
};
// warns: FinalClass `walkable` of this type
struct FinalClass final {
  bool walkable(const auto& actor, Vec2 point);
};
// warns: PrivateMember `walkable` of this type
class PrivateMember {
  virtual ~PrivateMember();
  bool walkable(const Unit& actor, Vec2 point) const;
};
// warns: OverloadedAdapter `walkable` of this type
struct OverloadedAdapter {};
template <>
struct wits::Adapter<OverloadedAdapter> {
  static bool walkable(const auto& level, Vec2 point);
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
// warns: DerivedClass `walkable` in the Adapter of a base class
struct DerivedClass : Level {
  DerivedClass();
};
// warns: DerivedAggregate `walkable` in the Adapter of a base class
struct DerivedAggregate : Ground {
  int floor;
};

struct Creature {
  int health;
};
template <>
struct wits::Adapter<Creature> {
  static int health(const Creature& creature);
};
// warns: RawField `health` in the Adapter of a base class
struct RawField : Creature {};
static_assert(wits::fact::health.known<RawField>);

// warns: ThreeFields this position has a third coordinate
struct ThreeFields {
  float x, y, z;
};
// warns: ThreeFunctions this position has a third coordinate
struct ThreeFunctions {
  float x() const;
  float y() const;
  float z() const;
};

// warns: CopyingHandle this handle's operator* returns by value
struct Archer {
  std::vector<int> quiver;
  std::span<const int> skills() const { return quiver; }
};
struct CopyingHandle {
  Archer operator*() const;
};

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

template <class Scene>
constexpr bool is_asked = wits::fact::walkable.known<Scene, Unit, Vec2>;

static_assert(!is_asked<TwoFloats>);
static_assert(!is_asked<MutableTemplate>);
static_assert(!is_asked<MutableOverload>);
static_assert(!is_asked<FinalClass>);
static_assert(!is_asked<PrivateMember*>);
static_assert(!is_asked<OverloadedAdapter>);
static_assert(!is_asked<DerivedClass>);
static_assert(!is_asked<DerivedAggregate>);
static_assert(!is_asked<QuietWithout>);
static_assert(!is_asked<QuietIgnored>);
static_assert(is_asked<QuietDerived>);

float read(ThreeFields fields, ThreeFunctions functions, QuietPlane plane, CopyingHandle handle) {
  return wits::to_vec2(fields).y + wits::to_vec2(functions).y + wits::to_vec2(plane).y +
         static_cast<float>(wits::fact::skills(handle).size());
}

auto decide(const NoActor& scene, const wits::Pattern& pattern, wits::Generator& generator) {
  return wits::Tactician<>{}.decide(scene, 0, pattern, {}, generator);
}

// Capabilities that would do nothing.
// warns: BareSkill SeeWalls is listed, but this skill type has no `needs_sight`
// warns: ShapelessSkill only an area can be aimed at the ground
// warns: OneSimulation SeePlace is listed, but this scene has no `simulate_from
// warns: MisspeltEffect this effect type has no `damage`
struct BareSkill {
  float range;
  wits::Targets targets;
};
struct ShapelessSkill : BareSkill {};
struct MisspeltEffect {
  float dmg;
};
template <class Skill, class Effect = wits::Effect>
struct Arena {
  struct Fighter : Unit {
    std::vector<Skill> skills;
  };
  std::vector<Fighter> units;
  std::vector<wits::tactician::Wall> walls;
  static Effect simulate(const Fighter&, const Skill&, const Fighter&);
};
struct OneSimulation : wits::Scene {};

template <class Capability, class Scene>
void decide_with(const Scene& scene, const wits::Pattern& pattern, wits::Generator& generator) {
  using Ai = wits::Tactician<wits::Fixed<wits::ActionTargetCount, 1>, Capability>;
  static_cast<void>(Ai{}.decide(scene, 0, pattern, {}, generator));
}

void use_capabilities(const wits::Pattern& pattern, wits::Generator& generator) {
  decide_with<wits::tactician::SeeWalls>(Arena<BareSkill>{}, pattern, generator);
  decide_with<wits::tactician::AimAtGround>(Arena<ShapelessSkill>{}, pattern, generator);
  decide_with<wits::tactician::SeePlace>(OneSimulation{}, pattern, generator);
  decide_with<wits::Set<>>(Arena<wits::Skill, MisspeltEffect>{}, pattern, generator);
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
// warns: MutableIdentify `identify` is ignored
struct MutableIdentify : QuietByPlace {
  int identify(const Prey& prey);
};
// warns: MutableIdentifyTemplate `identify` is ignored
struct MutableIdentifyTemplate : QuietByPlace {
  int identify(const auto& prey);
};
// warns: IdentifyWithAgent `identify` is ignored
struct IdentifyWithAgent : QuietByPlace {
  static int identify(const Hunter& hunter, const Prey& prey);
};
// warns: PrivateIdentify `identify` is ignored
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
