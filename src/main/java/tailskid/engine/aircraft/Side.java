package tailskid.engine.aircraft;

import java.util.Locale;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Ground;
import tailskid.engine.map.Trench;

/** One of the two air services. */
public enum Side {
    ALLIED("Allied", "Allies", Edge.NORTH, Ground.ALLIED),
    GERMAN("German", "Germans", Edge.SOUTH, Ground.GERMAN);

    private final String id = name().toLowerCase(Locale.ROOT);
    private final String adjective;
    private final String plural;
    private final Edge homeEdge;
    private final Ground ground;

    Side(String adjective, String plural, Edge homeEdge, Ground ground) {
        this.adjective = adjective;
        this.plural = plural;
        this.homeEdge = homeEdge;
        this.ground = ground;
    }

    /** "allied" or "german", as files spell it. */
    public String id() {
        return id;
    }

    public String adjective() {
        return adjective;
    }

    public String plural() {
        return plural;
    }

    public Edge homeEdge() {
        return homeEdge;
    }

    public Ground ground() {
        return ground;
    }

    public Side enemy() {
        return this == ALLIED ? GERMAN : ALLIED;
    }

    public Trench trench(Board board) {
        return this == ALLIED ? board.alliedTrench() : board.germanTrench();
    }
}
