// Frozen from zealots.toml, over the defaults of the dungeon.
namespace Zealots {

struct Warrior : wits::Planner<
    wits::Fixed<wits::planner::Attack, 80>,
    wits::Fixed<wits::planner::Heal, 10>,
    wits::Fixed<wits::planner::Flee, 5>,
    wits::Fixed<wits::PanicThreshold, 0>,
    wits::Averaged<wits::planner::Heal, wits::MissingHealth>,
    wits::Averaged<wits::planner::Flee, wits::MissingHealth>,
    wits::AtLeast<wits::planner::Flee, wits::planner::Panic>,
    wits::StayOnTask,
    wits::SpreadOut,
    wits::AvoidLongChases,
    wits::Fixed<wits::KeepDistance, 60>,
    wits::SaveLastUses> {};

struct Priest : wits::Planner<
    wits::Fixed<wits::planner::Attack, 5>,
    wits::Fixed<wits::planner::Heal, 40>,
    wits::Fixed<wits::planner::Buff, 25>,
    wits::Fixed<wits::planner::Nuke, 85>,
    wits::Fixed<wits::planner::Flee, 50>,
    wits::Averaged<wits::planner::Heal, wits::MissingHealth>,
    wits::Averaged<wits::planner::Flee, wits::MissingHealth>,
    wits::AtLeast<wits::planner::Flee, wits::planner::Panic>,
    wits::StayOnTask,
    wits::SpreadOut,
    wits::AvoidLongChases,
    wits::Fixed<wits::KeepDistance, 60>,
    wits::SaveLastUses> {};

struct Mage : wits::Planner<
    wits::Fixed<wits::planner::Attack, 5>,
    wits::Fixed<wits::planner::Heal, 20>,
    wits::Fixed<wits::planner::Buff, 25>,
    wits::Fixed<wits::planner::Nuke, 85>,
    wits::Fixed<wits::planner::Flee, 50>,
    wits::Fixed<wits::PanicThreshold, 0>,
    wits::Averaged<wits::planner::Heal, wits::MissingHealth>,
    wits::Averaged<wits::planner::Flee, wits::MissingHealth>,
    wits::AtLeast<wits::planner::Flee, wits::planner::Panic>,
    wits::StayOnTask,
    wits::SpreadOut,
    wits::AvoidLongChases,
    wits::Fixed<wits::KeepDistance, 60>,
    wits::SaveLastUses> {};

struct Archer : wits::Planner<
    wits::Fixed<wits::planner::Attack, 10>,
    wits::Fixed<wits::RangedAttack, 80>,
    wits::Fixed<wits::planner::Heal, 20>,
    wits::Fixed<wits::planner::Flee, 50>,
    wits::Fixed<wits::PanicThreshold, 0>,
    wits::Averaged<wits::planner::Heal, wits::MissingHealth>,
    wits::Averaged<wits::planner::Flee, wits::MissingHealth>,
    wits::AtLeast<wits::planner::Flee, wits::planner::Panic>,
    wits::StayOnTask,
    wits::SpreadOut,
    wits::AvoidLongChases,
    wits::Fixed<wits::KeepDistance, 60>,
    wits::SaveLastUses> {};

}
