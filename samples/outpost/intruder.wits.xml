<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Tree Name="Intruder" Blackboard="Soldier">
    <Comment Author="Design">Here to give the guards something to do: random, clumsy and a good shot.</Comment>
    <Sensors>
      <Run Id="senses" Name="Watch and listen" Behavior="Senses"/>
    </Sensors>
    <Selector Id="priorities" Name="Priorities" Reactive="true">
      <Sequence Id="hit-and-run" Name="Hit and run" When="enemy != null">
        <AlwaysSucceed Id="try" Name="Take a chance">
          <Repeat Id="burst" Name="Burst" Count="3">
            <Action Id="fire" Name="Fire" Type="Shoot" At="{enemy}" Damage="20" Accuracy="0.8" AimTime="0.4s" Noise="11"/>
          </Repeat>
        </AlwaysSucceed>
        <Run Id="taunt" Name="Taunt" Behavior="Say" Line="Catch me if you can!"/>
        <Action Id="flee" Name="Run for it" Type="Flee" From="{lead}" Distance="12" Speed="3.4"/>
      </Sequence>
      <Sequence Id="prowl" Name="Prowl">
        <Action Id="sneak" Name="Sneak about" Type="Wander" Radius="7" Speed="2.5"/>
        <Cooldown Id="clumsy" Name="Now and then" Duration="6s..12s">
          <Sequence Id="stumble" Name="Stumble">
            <Action Id="crash" Name="Crash" Type="MakeNoise" Radius="14"/>
            <Log Id="oops" Name="Curse" Message="Oops. Who left that bucket there?"/>
          </Sequence>
        </Cooldown>
      </Sequence>
    </Selector>
  </Tree>
</Wits>
