package dev.wits.debug.testcapture;

import static java.util.Objects.requireNonNull;

import dev.wits.program.value.Numbers;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.state.GameObject;
import dev.wits.runtime.engine.state.MutableTarget;
import dev.wits.runtime.engine.state.ValueLimits;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The entities that one agent has met: what a test will call each, and what its tapes have told of them. */
final class EntityNames {
    private static final int MOST_ITEMS = 10_000;
    private static final Pattern PUNCTUATION = Pattern.compile("[|;,@'\"\\\\{}\\p{Cntrl}]");
    private static final Pattern TAKEN = Pattern.compile("self|null|true|false|NaN|-?Infinity|[-+.\\d\\seE()\\[\\]]*");

    private final LiveEntity self;
    private final Space space;
    private final Consumer<String> introduce;
    private final Consumer<String> spoil;
    private final Map<LiveEntity, String> names = new HashMap<>();
    private final Set<String> inUse = new HashSet<>();
    private Map<LiveEntity, Map<String, Fact>> told = new HashMap<>();

    /** The latest value that was read, and in which tick. */
    private static final class Fact {
        @Nullable
        Object value;

        long tick = -1;
    }

    /** How a value that has been read stands to what has been told. */
    enum News {
        NONE,
        /** It can be set before the tick. */
        EARLY,
        /** It has changed since it was read earlier in this tick. */
        LATE
    }

    /**
     * @param introduce hears of each entity when it is first named since a keyframe
     * @param spoil hears why a value could not be written
     */
    EntityNames(LiveEntity self, Space space, Consumer<String> introduce, Consumer<String> spoil) {
        this.spoil = spoil;
        this.self = self;
        this.space = space;
        this.introduce = introduce;
    }

    /** Forgets what has been told, since a test may begin here. Names last. */
    void startOver() {
        told = new HashMap<>();
    }

    String nameOf(LiveEntity entity) {
        String name = entity.equals(self) ? "self" : names.computeIfAbsent(entity, this::freeName);
        if (!told.containsKey(entity)) {
            told.put(entity, new HashMap<>());
            introduce.accept(name);
        }
        return name;
    }

    private String freeName(LiveEntity entity) {
        String name = PUNCTUATION.matcher(entity.name()).replaceAll("-").strip();
        if (TAKEN.matcher(name).matches() || inUse.contains(name)) {
            name = name + "#" + entity.id();
        }
        inUse.add(name);
        return name;
    }

    /** Forgets an entity that is gone, and returns its name if it had one. */
    Optional<String> remove(LiveEntity entity) {
        told.remove(entity);
        Optional<String> name = Optional.ofNullable(names.remove(entity));
        name.ifPresent(inUse::remove);
        return name;
    }

    News read(LiveEntity entity, String what, @Nullable Object value, long tick) {
        nameOf(entity);
        Fact fact = requireNonNull(told.get(entity)).computeIfAbsent(what, unused -> new Fact());
        News news = fact.tick == tick ? News.LATE : News.EARLY;
        boolean known = fact.tick >= 0 && Objects.equals(fact.value, value);
        fact.value = value;
        fact.tick = tick;
        return known ? News.NONE : news;
    }

    /** Writes an item as an expression. */
    String expression(@Nullable Object item) {
        if (item instanceof LiveEntity entity) {
            return !entity.exists() ? "null" : entity.equals(self) ? "self" : "entity('" + nameOf(entity) + "')";
        }
        if (item instanceof GameObject object) {
            return object.type() + "(" + expression(object.nameIn(self.simulation)) + ")";
        }
        if (item instanceof Point point) {
            String z = space.spellsZ(point.z()) ? ", " + number(point.z()) : "";
            return "vector(" + number(point.x()) + ", " + number(point.y()) + z + ")";
        }
        if (item instanceof List<?> list) {
            if (list.size() > MOST_ITEMS || ValueLimits.charactersIn(list) > ValueLimits.MOST_CHARACTERS) {
                spoil.accept("a list had more than 10,000 items or 100,000 characters, which is the limit for a test");
                return "[]";
            }
            return list.stream().map(this::expression).collect(Collectors.joining(", ", "[", "]"));
        }
        if (item instanceof String text) {
            return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'";
        }
        return item instanceof Double number ? number(number) : String.valueOf(item);
    }

    Map<String, String> expressions(Map<String, @Nullable Object> items) {
        Map<String, String> written = new LinkedHashMap<>();
        items.forEach((name, item) -> written.put(name, expression(item)));
        return written;
    }

    /** Without a point, a large number would be read as an Int that is too large. */
    private static String number(double value) {
        return Math.abs(value) < Integer.MAX_VALUE ? Numbers.text(value) : Numbers.floatText(value);
    }

    /** Writes an answer as {@code <Answer Gives>} has it. */
    String answer(@Nullable Object answer) {
        if (answer instanceof List<?> list) {
            return list.isEmpty() ? "null" : list.stream().map(this::answer).collect(Collectors.joining("; "));
        }
        if (answer instanceof MutableTarget spot) {
            String facing = spot.entity() != null || spot.facing() == 0 ? "" : " @ " + number(spot.facing());
            return spot.entity() != null
                    ? answer(spot.entity())
                    : space.text(new Point(spot.x(), spot.y(), spot.z())) + facing;
        }
        if (answer instanceof String behavior) {
            return behavior.isEmpty() ? "null" : behavior;
        }
        return answer instanceof LiveEntity entity ? nameOf(entity) : expression(answer);
    }
}
