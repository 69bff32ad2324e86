using Ranger = wits::Tactician<
    wits::tactician::FlatHexes<1.5>,
    wits::stances::SeeStances,
    wits::tactician::SpendActionPoints<2>,
    wits::Fixed<wits::tactician::MoveToCover, 2>,
    wits::Fixed<wits::tactician::ActionSelfDeath, -50>,
    wits::Fixed<wits::tactician::NeutralWeight, 0.25>>;
