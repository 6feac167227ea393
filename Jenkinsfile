// Builds and tests everything, the Jenkins plugin included. The agent needs JDK 17, Maven 3.9.6 or later, and Git.
node {
    stage('Checkout') {
        checkout scm
    }
    stage('Verify') {
        try {
            sh 'mvn -B -ntp -Pjenkins clean verify'
            archiveArtifacts 'jenkins-plugin/target/fixdetect.hpi, fixdetect-cli/target/fixdetect-*.tar.gz'
        } finally {
            junit '*/target/*-reports/TEST-*.xml'
        }
    }
}
