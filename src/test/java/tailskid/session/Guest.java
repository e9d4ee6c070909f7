package tailskid.session;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Result;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Skill;
import tailskid.engine.log.Transition;
import tailskid.engine.pilot.Pilot;

/** A client with no screen, which notes all that it hears. */
final class Guest implements Client.Listener {
    final Client client;
    final List<Transition> heard = new ArrayList<>();
    final List<Integer> clock = new ArrayList<>();
    List<SeatPrompt> prompts = List.of();
    List<TakeOver> offers = List.of();
    Seat awaited;
    Result result;
    boolean slow;
    boolean readingTheRules;
    Consumer<SeatPrompt> onAsked = prompt -> {};

    Guest(GameHost host, Seat... seats) {
        client = host.join(List.of(seats));
        client.listen(this);
    }

    Guest ready() {
        client.caughtUp();
        return this;
    }

    /** Answers every question at once, as a novice would, from nothing but what the client is shown. */
    Guest playing() {
        onAsked = prompt -> client.submit(
                        prompt.seat(),
                        Pilot.of(Skill.NOVICE, 1)
                                .decide(client.view(prompt.seat().side()), prompt.aircraft()))
                .orThrow();
        return this;
    }

    @Override
    public void happened(List<Transition> transitions) {
        heard.addAll(transitions);
        rewound();
    }

    @Override
    public void rewound() {
        prompts = List.of();
        if (!slow) {
            client.caughtUp();
        }
    }

    @Override
    public void asked(List<SeatPrompt> open) {
        prompts = open;
        onAsked.accept(open.get(0));
    }

    @Override
    public void waitingFor(Seat seat, Decision decision) {
        awaited = seat;
    }

    @Override
    public void offered(List<TakeOver> open) {
        offers = open;
    }

    @Override
    public void clockShows(int secondsLeft) {
        clock.add(secondsLeft);
    }

    @Override
    public void ended(Result finalResult) {
        result = finalResult;
    }

    @Override
    public boolean holdsTheClock() {
        return readingTheRules;
    }
}
