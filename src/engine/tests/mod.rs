mod analysis;
mod ban;
mod ladder;
mod perfect;
mod skills;
