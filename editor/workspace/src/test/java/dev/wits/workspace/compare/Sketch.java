package dev.wits.workspace.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A random tree of sequences, which can be edited at random. Whatever an edit writes has its author's name in it. */
public final class Sketch {
    private final String id;
    private final List<Sketch> children = new ArrayList<>();
    private String when;

    private Sketch(String id, String when) {
        this.id = id;
        this.when = when;
    }

    public static Sketch random(Random random, boolean withIds) {
        Sketch root = new Sketch("", "root");
        for (int i = 0; i < 15; i++) {
            pick(root.all(), random).children.add(new Sketch(withIds ? "n" + i : "", "base" + i));
        }
        return root;
    }

    public Sketch edited(Random random, String author) {
        Sketch root = copy();
        for (int i = 0; i < 3; i++) {
            Sketch parent = pick(root.all(), random);
            int kind = parent.children.isEmpty() ? random.nextInt(2) : random.nextInt(4);
            if (kind == 0) {
                parent.when = author + i;
            } else if (kind == 1) {
                parent.adopt(new Sketch("", author + i), random);
            } else {
                Sketch taken = parent.children.remove(random.nextInt(parent.children.size()));
                if (kind == 2) {
                    pick(root.all(), random).adopt(taken, random);
                }
            }
        }
        return root;
    }

    public String xml() {
        return "<Wits>\n  <Tree Name=\"T\">" + xml("\n    ") + "\n  </Tree>\n</Wits>";
    }

    private String xml(String line) {
        String start = line + "<Sequence" + (id.isEmpty() ? "" : " Id=\"" + id + "\"") + " When=\"" + when + "\"";
        return children.isEmpty()
                ? start + "/>"
                : children.stream()
                        .map(child -> child.xml(line + "  "))
                        .collect(Collectors.joining("", start + ">", line + "</Sequence>"));
    }

    private void adopt(Sketch child, Random random) {
        children.add(random.nextInt(children.size() + 1), child);
    }

    private Sketch copy() {
        Sketch copy = new Sketch(id, when);
        children.forEach(child -> copy.children.add(child.copy()));
        return copy;
    }

    private List<Sketch> all() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(child -> child.all().stream()))
                .toList();
    }

    private static Sketch pick(List<Sketch> all, Random random) {
        return all.get(random.nextInt(all.size()));
    }
}
