// Frozen from zealots.toml, over the defaults of the dungeon.
using Warrior = wits::Planner<
    wits::Fixed<wits::Attack, 80>,
    wits::Fixed<wits::Heal, 10>,
    wits::Fixed<wits::Flee, 5>,
    wits::Fixed<wits::PanicThreshold, 0>,
    wits::Averaged<wits::Heal, wits::MissingHealth>,
    wits::Averaged<wits::Flee, wits::MissingHealth>,
    wits::AtLeast<wits::Flee, wits::Panic>,
    wits::StayOnTask,
    wits::Fixed<wits::planner::KeepDistance, 60>,
    wits::Fixed<wits::planner::AvoidDanger, 1>,
    wits::planner::ClearShot,
    wits::planner::PreferEffective,
    wits::planner::SaveLastUses>;

using Priest = wits::Planner<
    wits::Fixed<wits::Attack, 5>,
    wits::Fixed<wits::Heal, 40>,
    wits::Fixed<wits::Buff, 25>,
    wits::Fixed<wits::Nuke, 85>,
    wits::Fixed<wits::Flee, 50>,
    wits::Averaged<wits::Heal, wits::MissingHealth>,
    wits::Averaged<wits::Flee, wits::MissingHealth>,
    wits::AtLeast<wits::Flee, wits::Panic>,
    wits::StayOnTask,
    wits::Fixed<wits::planner::KeepDistance, 60>,
    wits::Fixed<wits::planner::AvoidDanger, 1>,
    wits::planner::ClearShot,
    wits::planner::PreferEffective,
    wits::planner::SaveLastUses>;

using Mage = wits::Planner<
    wits::Fixed<wits::Attack, 5>,
    wits::Fixed<wits::Heal, 20>,
    wits::Fixed<wits::Buff, 25>,
    wits::Fixed<wits::Nuke, 85>,
    wits::Fixed<wits::Flee, 50>,
    wits::Fixed<wits::PanicThreshold, 0>,
    wits::Averaged<wits::Heal, wits::MissingHealth>,
    wits::Averaged<wits::Flee, wits::MissingHealth>,
    wits::AtLeast<wits::Flee, wits::Panic>,
    wits::StayOnTask,
    wits::Fixed<wits::planner::KeepDistance, 60>,
    wits::Fixed<wits::planner::AvoidDanger, 1>,
    wits::planner::ClearShot,
    wits::planner::PreferEffective,
    wits::planner::SaveLastUses>;

using Archer = wits::Planner<
    wits::Fixed<wits::Attack, 10>,
    wits::Fixed<wits::RangedAttack, 80>,
    wits::Fixed<wits::Heal, 20>,
    wits::Fixed<wits::Flee, 50>,
    wits::Fixed<wits::PanicThreshold, 0>,
    wits::Averaged<wits::Heal, wits::MissingHealth>,
    wits::Averaged<wits::Flee, wits::MissingHealth>,
    wits::AtLeast<wits::Flee, wits::Panic>,
    wits::StayOnTask,
    wits::Fixed<wits::planner::KeepDistance, 60>,
    wits::Fixed<wits::planner::AvoidDanger, 1>,
    wits::planner::ClearShot,
    wits::planner::PreferEffective,
    wits::planner::SaveLastUses>;
