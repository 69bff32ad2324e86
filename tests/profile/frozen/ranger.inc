using Ranger = wits::Tactician<
    wits::FlatHexes<1.5>,
    wits::SeeStances,
    wits::SpendActionPoints<2>,
    wits::Fixed<wits::MoveToCover, 2>,
    wits::Fixed<wits::ActionSelfDeath, -50>,
    wits::Fixed<wits::NeutralWeight, 0.25>>;
