// Frozen from raider-chief.toml, over the defaults of the tactician.
using RaiderChief = wits::Tactician<
    wits::Fixed<wits::MoveAlongPath, 0.5>,
    wits::Fixed<wits::MoveAvoidDamage, 0.6>,
    wits::Fixed<wits::ActionDamage, 2.5>,
    wits::Fixed<wits::ActionKill, 4>,
    wits::Fixed<wits::TargetLowestHealth, 0.3>,
    wits::Fixed<wits::ActionCategory, 12>>;
