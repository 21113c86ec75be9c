<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Blackboard Name="Soldier">
    <Variable Name="health" Type="Float" Default="100"/>
    <Variable Name="enemy" Type="Target">
      <Comment Author="Design">The nearest enemy in sight, or null.</Comment>
    </Variable>
    <Variable Name="lead" Type="Target">
      <Comment Author="Design">Where an enemy was last seen, or a noise last heard.</Comment>
    </Variable>
    <Variable Name="accuracy" Type="Float" Default="0.65">
      <Comment Author="Design">This and the next two describe the weapon. Archetypes change them.</Comment>
    </Variable>
    <Variable Name="damage" Type="Float" Default="12"/>
    <Variable Name="aimTime" Type="Float" Default="0.5"/>
    <Variable Name="victories" Type="Int" Scope="Team"/>
  </Blackboard>

  <Tree Name="Senses" Blackboard="Soldier">
    <Comment Author="Design">Keeps the blackboard up to date, so that the other trees only have to decide.</Comment>
    <Parallel Id="all" Name="All at once">
      <Repeat Id="body" Name="Body">
        <Set Id="feel" Name="Feel the wounds" Variable="health" Value="self.health"/>
      </Repeat>
      <Repeat Id="ears" Name="Ears">
        <Sequence Id="hear" Name="Hear">
          <WaitFor Id="listen" Name="Listen" Event="noise"/>
          <Set Id="heard" Name="Note the noise" Variable="lead" Value="event.position"/>
        </Sequence>
      </Repeat>
      <Repeat Id="eyes" Name="Eyes">
        <AlwaysSucceed Id="anyway" Name="Seen or not">
          <Sequence Id="see" Name="See">
            <Action Id="scan" Name="Scan" Type="FindEnemy" Into="{enemy}"/>
            <Set Id="seen" Name="Note the enemy" Variable="lead" Value="enemy.position"/>
          </Sequence>
        </AlwaysSucceed>
      </Repeat>
    </Parallel>
  </Tree>

  <Tree Name="Say">
    <Comment Author="Design">Each place that runs this has its own cooldown, so nobody repeats a line too soon.</Comment>
    <Parameter Name="Line" Type="String" Help="What to say."/>
    <AlwaysSucceed Id="anyway" Name="Said or not">
      <Cooldown Id="not-again" Name="Not too often" Duration="10s">
        <Log Id="say" Name="Say it" Message="{Line}"/>
      </Cooldown>
    </AlwaysSucceed>
  </Tree>
</Wits>
