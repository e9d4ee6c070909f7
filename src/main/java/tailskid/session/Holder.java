package tailskid.session;

import tailskid.engine.game.Skill;

/** Who holds a post. */
public sealed interface Holder {

    Holder COMPUTER = new Computer(Skill.USUAL);

    /** A person, by their place in the lineup's list of players. */
    record Person(int index) implements Holder {}

    record Computer(Skill skill) implements Holder {}
}
