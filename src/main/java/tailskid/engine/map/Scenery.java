package tailskid.engine.map;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is drawn on a map but changes no rule. A map with no picture is drawn from the rest. */
public record Scenery(
        @Nullable Picture picture,
        List<Hex> river,
        List<List<Hex>> roads,
        List<Hex> villages,
        List<Hex> bridges,
        List<Place> places) {

    /** A painting of the map, with its scale and the centre of the north-west hex, all in pixels. */
    public record Picture(String file, double hexRadius, double originX, double originY) {}

    /** A name written on the map. */
    public record Place(String name, Hex hex) {}

    public Scenery {
        river = List.copyOf(river);
        roads = roads.stream().<List<Hex>>map(List::copyOf).toList();
        villages = List.copyOf(villages);
        bridges = List.copyOf(bridges);
        places = List.copyOf(places);
    }
}
