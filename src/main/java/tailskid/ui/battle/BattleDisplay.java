package tailskid.ui.battle;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Result;
import tailskid.engine.game.Seat;
import tailskid.engine.game.SideView;
import tailskid.engine.scenario.Winner;
import tailskid.session.Client;

/** Draws a battle as it stands on the board, the top bar and the instruments. */
final class BattleDisplay {

    private final Client client;
    private final MapArea map;
    private final TopBar topBar;
    private final Instruments instruments;
    private final LogAndTrails logAndTrails = new LogAndTrails();
    private Side side;
    private @Nullable String active;

    BattleDisplay(Client client, MapArea map, TopBar topBar, Instruments instruments) {
        this.client = client;
        this.map = map;
        this.topBar = topBar;
        this.instruments = instruments;
        this.side = client.seating()
                .onlySideWatching()
                .orElse(client.battle().segment().side());
    }

    LogAndTrails logAndTrails() {
        return logAndTrails;
    }

    /** Announces whose decision it is, and for which aircraft. */
    void announce(Seat seat, Decision decision, @Nullable String aircraft) {
        PlayerColours players = new PlayerColours(client.seating());
        side = client.seating().onlySideWatching().orElse(seat.side());
        active = aircraft;
        String name = (players.symbolOf(seat) + " " + seat.name()).strip();
        boolean alone = seat.isPerson() && client.seating().people().size() == 1;
        topBar.showUp(
                seat.side(),
                (alone ? "Your turn" : name) + " to " + decision.verb(),
                whatAbout(seat.side(), aircraft),
                players.styleOf(seat));
        map.showPlayer(players.styleOf(seat));
        if (aircraft != null && (seat.isPerson() || client.seating().people().isEmpty())) {
            instruments.follow(aircraft);
        }
    }

    void announce(Result result) {
        active = null;
        topBar.showUp(
                result.winner() == Winner.GERMAN ? Side.GERMAN : result.winner() == Winner.ALLIED ? Side.ALLIED : side,
                result.winner().label(),
                "The game is over",
                "");
        map.showPlayer("");
    }

    void draw(Battle battle) {
        SideView view = new SideView(side, battle, client.view(side).secrets());
        new Tokens(view).drawOn(map.board(), new PlayerColours(client.seating()), active, logAndTrails.trails(battle));
        topBar.showSituation(view);
        instruments.show(battle, logAndTrails.log(), side);
    }

    private String whatAbout(Side up, @Nullable String aircraft) {
        if (aircraft == null) {
            return up.plural();
        }
        Battle battle = client.battle();
        List<String> rest = battle.segment().toMove().stream()
                .filter(id -> !id.equals(aircraft))
                .map(battle::nameOf)
                .toList();
        String next = rest.size() > 1 ? rest.size() + " more" : Words.list(rest);
        return rest.isEmpty()
                ? up.plural() + " · " + battle.nameOf(aircraft)
                : battle.nameOf(aircraft) + ", then " + next;
    }
}
