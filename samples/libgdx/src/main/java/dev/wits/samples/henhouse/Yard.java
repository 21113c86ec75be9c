package dev.wits.samples.henhouse;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Entity;
import dev.wits.runtime.Shapes;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.World;
import dev.wits.samples.henhouse.Animal.Kind;
import java.util.ArrayList;
import java.util.List;

/** The game and its rules, with no window. */
final class Yard implements World {
    static final double WIDTH = 32;
    static final double HEIGHT = 20;
    static final int GRASS = 0xff5d8a4a;
    static final int HENS = 8;

    private static final int DOGS = 2;
    private static final int LIVES = 3;
    private static final double FOX_SPEED = 5;
    private static final double DEN = 2;

    final Simulation simulation;
    final Animal fox = new Animal(Kind.FOX, "fox", DEN, DEN);

    private final Library library;
    private final List<Entity> entities = new ArrayList<>();
    private int lives;
    private int caught;

    Yard(Library library, long seed) {
        this.library = library;
        this.simulation = library.simulate(this, seed);
        startRound();
    }

    void startRound() {
        entities.forEach(simulation::remove);
        entities.clear();
        lives = LIVES;
        caught = 0;
        fox.placeAt(DEN, DEN);
        entities.add(simulation.add(fox));
        for (int i = 1; i <= HENS; i++) {
            spawn(Keys.Behaviors.HEN, new Animal(Kind.HEN, "hen-" + i, 9 + 2.3 * i, 4 + 4 * (i % 4)));
        }
        for (int i = 1; i <= DOGS; i++) {
            spawn(Keys.Behaviors.DOG, new Animal(Kind.DOG, "dog-" + i, 27, 7 * i));
        }
    }

    private void spawn(String behavior, Animal animal) {
        Agent agent = simulation.spawn(behavior, animal);
        agent.set(Keys.Farm.fox(library), entities.get(0));
        entities.add(agent.entity());
    }

    /** Plays one tick, in which the fox goes in a direction. */
    void tick(double seconds, double right, double down) {
        fox.step(right, down, isOver() ? 0 : FOX_SPEED * seconds);
        for (Entity entity : entities) {
            Animal animal = (Animal) entity.body();
            boolean inReach = animal.distanceTo(fox.x(), fox.y()) < Kind.FOX.radius + animal.kind.radius;
            if (animal.kind == Kind.HEN && inReach && !isOver()) {
                simulation.remove(entity);
                caught++;
            }
        }
        entities.removeIf(entity -> !entity.exists());
        simulation.tick(seconds);
    }

    void biteTheFox() {
        lives -= isOver() ? 0 : 1;
        fox.placeAt(DEN, DEN);
    }

    boolean isOver() {
        return lives == 0 || caught == HENS;
    }

    int lives() {
        return lives;
    }

    int caught() {
        return caught;
    }

    List<Animal> animals() {
        return entities.stream().map(entity -> (Animal) entity.body()).toList();
    }

    /** This is the editor's view of the game. */
    @Override
    public void draw(Shapes shapes) {
        shapes.bounds(0, 0, WIDTH, HEIGHT);
        shapes.rectangle(0, 0, WIDTH, HEIGHT, GRASS);
        for (Entity entity : entities) {
            Kind kind = ((Animal) entity.body()).kind;
            shapes.character(entity, kind.radius, kind.color, Double.NaN);
        }
    }
}
