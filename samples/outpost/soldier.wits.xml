<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Blackboard Name="Soldier">
    <Variable Name="health" Type="Float" Default="100"/>
    <Variable Name="enemy" Type="Target">
      <Comment Author="Design">The nearest enemy in sight that it is sure of, or null.</Comment>
    </Variable>
    <Variable Name="lead" Type="Target">
      <Comment Author="Design">Where an enemy was last seen, heard or told of.</Comment>
    </Variable>
    <Variable Name="suspicion" Type="Float">
      <Comment Author="Design">Grows from 0 to 1 while an enemy is in sight.</Comment>
    </Variable>
    <Variable Name="accuracy" Type="Float" Default="0.65">
      <Comment Author="Design">This and the next two describe the weapon. Archetypes change them.</Comment>
    </Variable>
    <Variable Name="damage" Type="Float" Default="12"/>
    <Variable Name="aimTime" Type="Float" Default="0.5"/>
    <Variable Name="victories" Type="Int" Scope="Team"/>
  </Blackboard>

  <Tree Name="Senses" Blackboard="Soldier">
    <Comment Author="Design">Keeps the blackboard up to date, so that the other trees only have to decide. See fills the memory, and Think reads it.</Comment>
    <Variable Name="place" Type="Target"/>
    <Sensors>
      <Set Id="feel" Name="Feel the wounds" Variable="health" Value="self.health"/>
      <Sequence Id="hear" Name="Hear">
        <WaitFor Id="listen" Name="Listen" Event="noise"/>
        <Set Id="heard" Name="Note the noise" Variable="lead" Value="event.position"/>
      </Sequence>
      <Sequence Id="see" Name="See">
        <Action Id="scan" Name="Scan" Type="FindEnemy" Into="enemy" AtLeast="1"/>
        <Set Id="seen" Name="Note the enemy" Variable="lead" Value="enemy.position"/>
      </Sequence>
      <Action Id="notice" Name="Notice" Type="See" NoticeTime="0.7s" ForgetAfter="5s"/>
      <Sequence Id="think" Name="Think">
        <Selector Id="news" Name="Any news?">
          <Action Id="glimpse" Name="A glimpse" Type="Recall" By="Sight" Within="0.3s" Place="place" Confidence="suspicion"/>
          <Action Id="word" Name="A friend's word" Type="Recall" By="Told" Within="0.1s" Place="place"/>
        </Selector>
        <Set Id="follow" Name="Follow it up" When="place != null" Variable="lead" Value="place"/>
        <Cooldown Id="breath" Name="Draw breath" When="enemy != null" Duration="3s">
          <Action Id="tell" Name="Tell the others" Type="Tell" Radius="14" By="Sight" Within="0.3s"/>
        </Cooldown>
      </Sequence>
    </Sensors>
    <Repeat Id="tally" Name="Keep count">
      <Sequence Id="victory" Name="Victory">
        <WaitFor Id="felled" Name="Enemy down" Event="felled"/>
        <Set Id="count" Name="Count it" Variable="victories" Value="victories + 1"/>
        <Log Id="report" Name="Report" Message="Got the {event.victim}! That makes {victories} tonight."/>
        <Set Id="forget" Name="Drop the lead" Variable="lead" Value="null"/>
      </Sequence>
    </Repeat>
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
