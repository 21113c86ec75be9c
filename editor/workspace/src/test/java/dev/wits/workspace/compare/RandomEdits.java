package dev.wits.workspace.compare;

import java.util.List;
import java.util.Random;

/** Makes files whose elements look much alike, and edits them. */
final class RandomEdits {
    private static final List<String> COMPOSITES = List.of("Sequence", "Selector");

    private final Random random;
    private final boolean withIds;

    /** How many values an attribute can have. With few, many elements are exact copies of others. */
    private final int variety;

    private int identities;

    RandomEdits(long seed, boolean withIds) {
        this.withIds = withIds;
        random = new Random(new Random(seed).nextLong());
        variety = pick(List.of(3, 8, 1000));
    }

    Draft file() {
        Draft file = make("Wits");
        switch (random.nextInt(4)) {
            case 0 -> file.holding(filled(make("Machine").with("Name", "M"), 8 + random.nextInt(12)));
            case 1 -> file.holding(filled(make("Scenario").with("Name", "S"), 4 + random.nextInt(10)));
            default ->
                file.holding(make("Tree").with("Name", "T").holding(filled(make("Selector"), 5 + random.nextInt(25))));
        }
        return file;
    }

    /** Makes one to three edits to a copy. */
    Draft edited(Draft file) {
        Draft copy = file.copy(same -> same);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            edit(copy.children.get(0));
        }
        return copy;
    }

    private Draft filled(Draft top, int count) {
        for (int i = 0; i < count; i++) {
            addTo(top);
        }
        return top;
    }

    private void addTo(Draft top) {
        Draft parent = pick(top.all().stream().filter(RandomEdits::holdsMany).toList());
        insert(childFor(parent), parent);
    }

    private void edit(Draft definition) {
        List<Draft> parents = definition.all().stream()
                .filter(RandomEdits::holdsMany)
                .flatMap(parent -> parent.children.stream().map(unused -> parent))
                .toList();
        int choice = random.nextInt(12);
        if (parents.isEmpty() || choice < 2) {
            addTo(definition);
            return;
        }
        Draft parent = pick(parents);
        int index = random.nextInt(parent.children.size());
        Draft subject = parent.children.get(index);
        if (subject.tag.equals("Do") && choice > 3) {
            addTo(subject);
            return;
        }
        switch (choice) {
            case 2, 3 -> parent.children.remove(index);
            case 4, 5 -> move(parent.children.remove(index), parent, definition);
            case 6 -> parent.children.add(index + 1, duplicate(subject));
            case 7 -> wrapOrUnwrap(parent, index);
            default -> change(pick(subject.tag.equals("Invert") ? subject.children : List.of(subject)));
        }
    }

    private void move(Draft subject, Draft from, Draft definition) {
        subject.wasMoved = true;
        boolean isNode = COMPOSITES.contains(from.tag);
        List<Draft> homes = definition.all().stream()
                .filter(home -> holdsMany(home) && COMPOSITES.contains(home.tag) == isNode)
                .toList();
        insert(subject, random.nextBoolean() ? from : pick(homes));
    }

    private Draft duplicate(Draft original) {
        Draft copy = original.copy(unused -> identities++);
        for (Draft part : copy.all()) {
            part.attributes.computeIfPresent("Id", (name, id) -> "n" + part.identity);
            if (part.tag.equals("State") || part.tag.equals("Entity")) {
                part.with("Name", "copy" + part.identity);
            }
        }
        return copy;
    }

    private void wrapOrUnwrap(Draft parent, int index) {
        Draft subject = parent.children.get(index);
        if (!COMPOSITES.contains(parent.tag)) {
            change(subject);
        } else if (!subject.children.isEmpty() && random.nextBoolean()) {
            parent.children.remove(index);
            parent.children.addAll(index, subject.children);
        } else {
            parent.children.set(index, make(pick(List.of("Invert", "Sequence"))).holding(subject));
        }
    }

    private void change(Draft subject) {
        List<String> names = subject.attributes.keySet().stream()
                .filter(name -> !name.equals("Id") && !name.equals("Type"))
                .filter(name -> !name.equals("Name") || !subject.tag.equals("Marker"))
                .toList();
        String name = names.isEmpty() || random.nextInt(4) == 0 ? "When" : pick(names);
        subject.with(name, name.equals("Name") ? "renamed" + identities++ : value());
    }

    private Draft childFor(Draft parent) {
        if (parent.tag.equals("Scenario")) {
            Draft child =
                    random.nextInt(4) == 0 ? named("Entity") : make("Marker").with("Name", pick(List.of("r", "q")));
            return child.with("X", value()).with("Y", value());
        }
        if (!COMPOSITES.contains(parent.tag)) {
            return switch (random.nextInt(5)) {
                case 0, 1 -> named("State");
                case 2 -> named("State").holding(make("Do").holding(filled(make("Sequence"), 2)));
                default -> make("Transition").with("Event", value()).with("To", value());
            };
        }
        return switch (random.nextInt(9)) {
            case 0 -> make(pick(COMPOSITES));
            case 1 -> filled(random.nextBoolean() ? named("Sequence") : make("Sequence"), 1);
            case 2, 3 -> make("Wait").with("Duration", value());
            case 4 -> make("Log").with("Message", value());
            case 5, 6 -> make("Set").with("Variable", pick(List.of("x", "y"))).with("Value", value());
            default ->
                make("Action")
                        .with("Type", pick(List.of("MoveTo", "Face", "Shoot")))
                        .with("At", value());
        };
    }

    private static boolean holdsMany(Draft element) {
        return COMPOSITES.contains(element.tag)
                || List.of("Machine", "State", "Scenario").contains(element.tag);
    }

    private void insert(Draft child, Draft parent) {
        parent.children.add(random.nextInt(parent.children.size() + 1), child);
    }

    private Draft named(String tag) {
        Draft element = make(tag);
        return element.with("Name", "name" + element.identity);
    }

    private Draft make(String tag) {
        Draft element = new Draft(identities++, tag);
        return withIds ? element.with("Id", "n" + element.identity) : element;
    }

    private String value() {
        return String.valueOf(random.nextInt(variety));
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
